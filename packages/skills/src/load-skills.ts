import { homedir } from 'node:os';
import { FerruleError, type Content, type Message, type Scope, type Tool, type ToolSource } from '@ferrule/core';
import { activate } from './offer/activate.ts';
import { checkOptions, SKILLS_OPTIONS } from './check-options.ts';
import { usualFolders, type DiscoverOptions } from './sources/discover.ts';
import { readLibrary, type Library } from './sources/library.ts';
import { buildOffer, type Offer, type OfferOptions } from './offer/offer.ts';
import {
  messageOf,
  resolveLimits,
  type Diagnostic,
  type LoadedSkill,
  type Skill,
  type SkillLimits,
  type SkillProvider,
} from './skill.ts';
import { grants, runsAsAgent } from './offer/sub-agent.ts';
import { createWatcher } from './sources/watch.ts';

/** Of two skills with one name the first wins: `paths` in order, then discovered folders, then `providers`. */
export interface SkillsOptions extends OfferOptions {
  /** Folders of skills, single skills, and `.skill`, `.zip` or `.tar.gz` archives. */
  paths?: string[];
  /** Also reads the usual project and home folders. Default false. */
  discover?: boolean | DiscoverOptions;
  /** Remote skills, such as `host.skills()` or `wellKnownSkills(url)`. Default none. */
  providers?: SkillProvider[];
  /** Whose `allowed-tools` count as approval: names of local skills, or a function. Default none. */
  trusted?: string[] | ((skill: Skill) => boolean);
  /** For authors: any breach of the specification is an error, and the skill is skipped. Default false. */
  strict?: boolean;
  /** Reloads when a file changes. Default false. */
  watch?: boolean;
  /** Called after each reload. */
  onChange?(this: void): void;
  /** Sizes and counts. Each has its own default. */
  limits?: SkillLimits;
}

export interface Skills extends ToolSource {
  list(): Skill[];
  readonly diagnostics: Diagnostic[];
  /** A typed or forked skill as a tool of its own, to `run` or `serve`. */
  tool(name: string): Tool;
  reload(): Promise<void>;
  instructions(scope?: Scope): Promise<string>;
  /** A request that begins with `/name` gets that skill's body. */
  augment(request: string, scope?: Scope): Promise<Content[]>;
  close(): Promise<void>;
}

/** The skills that a run has loaded, read from its history, so that the answer survives a restart. */
function loadedIn(messages: Message[]): string[] {
  return messages.flatMap((message, index) => {
    const asked = messages[index - 1];
    if (message.role !== 'tool' || asked?.role !== 'assistant') return [];
    return asked.content.flatMap((part) => {
      const loaded =
        part.type === 'tool-call' &&
        part.name === 'load_skill' &&
        message.content.some(({ id, pinned }) => pinned && id === part.id);
      return loaded ? [(part.input as { name: string }).name] : [];
    });
  });
}

/**
 * Loads skills as a source of tools. It loads what it can, and explains the rest in `diagnostics`.
 *
 * @example
 * const agent = createAgent({ name, description, model, tools: [await loadSkills({ paths: ['./skills'] })] });
 */
export async function loadSkills(options: SkillsOptions): Promise<Skills> {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new FerruleError('invalid-option', "loadSkills takes options, such as { paths: ['./skills'] }.");
  checkOptions(options, SKILLS_OPTIONS);
  const { paths = [], discover, providers = [], trusted = [], strict = false } = options;
  const limits = resolveLimits(options.limits);
  // A promise from an async function must not count as true.
  const isTrusted = (skill: Skill): boolean =>
    typeof trusted === 'function'
      ? (trusted(skill) as unknown) === true
      : skill.origin === undefined && trusted.includes(skill.name);
  let library: Library;
  let offer: Offer;
  let loading = Promise.resolve();
  let watcher = options.watch ? createWatcher(reloadAfterChange) : undefined;

  async function load(): Promise<void> {
    const named = paths.map((path) => path.replace(/^~(?=$|[/\\])/, () => homedir()));
    const roots = [...named, ...(discover ? usualFolders(discover === true ? {} : discover) : [])];
    const next = await readLibrary(roots, providers, { strict, limits });
    const all = [...next.skills.values()];
    offer = buildOffer(all, options, limits.catalogTokens, isTrusted);
    library = next;
    for (const { skill } of options.createAgent || strict ? [] : all) {
      const message =
        'This skill asks to run as a sub-agent, which needs the createAgent option. It is offered as plain instructions.';
      if (runsAsAgent(skill)) next.diagnostics.push({ file: skill.file, severity: 'warning', message });
    }
    watcher?.follow([...roots, ...all.flatMap(({ files }) => files.folder ?? [])]);
  }

  async function reload(): Promise<void> {
    await (loading = loading.then(load, load));
    options.onChange?.();
  }

  function reloadAfterChange(): void {
    reload().catch((error: unknown) =>
      library.diagnostics.push({ file: paths.join(', '), severity: 'error', message: messageOf(error) }),
    );
  }

  function commandIn(request: string): { loaded: LoadedSkill; argumentText: string } | undefined {
    const [command = '', name = ''] = /^\s*\/(\S+)/.exec(request) ?? [];
    const loaded = library.skills.get(name);
    return loaded?.skill.userInvocable ? { loaded, argumentText: request.slice(command.length).trim() } : undefined;
  }

  await (loading = load());
  return {
    list: () => Array.from(library.skills.values(), ({ skill }) => skill),
    get diagnostics() {
      return library.diagnostics;
    },
    tool(name) {
      const tool = offer.agents.get(name);
      if (tool) return tool;
      if (!library.skills.has(name)) throw new FerruleError('not-found', `There is no skill named "${name}".`);
      throw new FerruleError(
        'invalid-option',
        `To be a tool, "${name}" needs a schema or "context: fork", and loadSkills the createAgent option.`,
      );
    },
    reload,
    tools: async () => offer.tools,
    async find(name) {
      if (!library.isComplete) await reload();
      const tool = offer.tools.find((each) => each.name === name);
      if (tool || library.isComplete) return tool;
      throw new FerruleError('absent', `A provider of skills cannot be reached, and may have ${name}.`);
    },
    async explain(name) {
      const plain = (text: string): string => text.toLowerCase().replaceAll('_', '-');
      const meant = [...library.skills.values()].find(({ skill }) => plain(skill.name) === plain(name))?.skill;
      if (!meant?.modelInvocable || offer.agents.has(meant.name)) return undefined;
      return `"${meant.name}" is a skill. To use it, call load_skill with ${JSON.stringify({ name: meant.name })}.`;
    },
    instructions: async () => offer.catalog,
    async augment(request) {
      const command = commandIn(request);
      if (!command) return [];
      const { name, modelInvocable } = command.loaded.skill;
      const delegated = offer.agents.has(name) && modelInvocable;
      return [
        {
          type: 'text',
          text: delegated
            ? `Call the tool ${name} for this request.`
            : await activate(command.loaded, command.argumentText),
        },
      ];
    },
    async approves(call, messages) {
      const request = messages[0]?.content[0];
      const active = [
        request?.type === 'text' ? commandIn(request.text)?.loaded : undefined,
        ...loadedIn(messages).map((name) => library.skills.get(name)),
      ];
      return active.some((loaded) => loaded !== undefined && isTrusted(loaded.skill) && grants(loaded.skill, call));
    },
    async close() {
      watcher?.close();
      watcher = undefined;
    },
  };
}
