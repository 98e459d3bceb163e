import { findSkills } from './discover.ts';
import { loadLocal } from './local.ts';
import { loadRemote } from './remote.ts';
import {
  messageOf,
  type Diagnostic,
  type LoadedSkill,
  type Report,
  type SkillLimits,
  type SkillProvider,
} from '../skill.ts';

export interface Library {
  /** By name, in order of precedence. */
  skills: Map<string, LoadedSkill>;
  diagnostics: Diagnostic[];
  /** False when a provider could not list its skills. */
  isComplete: boolean;
}

type Outcome = { loaded?: LoadedSkill; diagnostics: Diagnostic[] };

/** Enough to keep the disk busy, and far from the limit on open files. */
const LOADS_AT_ONCE = 32;

/** One bad skill never costs another. In strict mode any diagnostic costs that one. */
async function attempt(
  file: string,
  strict: boolean,
  load: (report: Report) => Promise<LoadedSkill>,
): Promise<Outcome> {
  const diagnostics: Diagnostic[] = [];
  const report: Report = (severity, message, line) => {
    diagnostics.push({ file, line, severity: strict ? 'error' : severity, message });
  };
  const loaded = await load(report).catch((error: unknown) => report('error', messageOf(error), 1));
  return { diagnostics, ...(loaded && !(strict && diagnostics.length > 0) && { loaded }) };
}

export async function readLibrary(
  roots: string[],
  providers: SkillProvider[],
  options: { strict: boolean; limits: Required<SkillLimits> },
): Promise<Library> {
  const diagnostics: Diagnostic[] = [];
  const found = await findSkills(roots, diagnostics);
  const outcomes: Outcome[] = [];
  for (let start = 0; start < found.length; start += LOADS_AT_ONCE) {
    const loads = found
      .slice(start, start + LOADS_AT_ONCE)
      .map((each) => attempt(each.path, options.strict, (report) => loadLocal(each, options, report)));
    outcomes.push(...(await Promise.all(loads)));
  }
  const listings = await Promise.allSettled(providers.map(async (provider) => provider.list()));
  for (const [index, listing] of listings.entries()) {
    if (listing.status === 'rejected')
      diagnostics.push({ file: `providers[${index}]`, severity: 'error', message: messageOf(listing.reason) });
    else
      for (const remote of listing.value)
        outcomes.push(await attempt(remote.uri, options.strict, (report) => loadRemote(remote, options, report)));
  }

  const skills = new Map<string, LoadedSkill>();
  for (const { loaded, diagnostics: own } of outcomes) {
    diagnostics.push(...own);
    if (!loaded) continue;
    const { name, file, origin } = loaded.skill;
    const first = skills.get(name)?.skill;
    const qualified = `${origin}:${name}`;
    if (!first) skills.set(name, loaded);
    else if (origin !== undefined && !skills.has(qualified)) {
      skills.set(qualified, { ...loaded, skill: { ...loaded.skill, name: qualified } });
      diagnostics.push({
        file,
        severity: 'warning',
        message: `The name "${name}" is taken by ${first.file}, so this skill is offered as "${qualified}".`,
      });
    } else
      diagnostics.push({
        file,
        severity: 'warning',
        message: `This skill is shadowed by ${first.file}, which has the same name, "${name}".`,
      });
  }
  return { skills, diagnostics, isComplete: listings.every(({ status }) => status === 'fulfilled') };
}
