import { textOf, type Model } from '@ferrule/core';
import type { ScriptedReply } from '@ferrule/core/testing';
import { standIn } from './rules.ts';

/** The three phrases that it understands. It passes over any other prose. */
const PHRASES =
  /\brun\s+`(?<command>[^`]+)`|\bcall\s+its\s+output\s+`(?<name><\w+>)`|\bstop\s+unless\s+`(?<newer>[^`]+)`\s+is\s+newer\s+than\s+`(?<older>[^`]+)`/gi;

function isNewer(a: string, b: string): boolean {
  return a.replace(/^v/, '').localeCompare(b.replace(/^v/, ''), 'en', { numeric: true }) > 0;
}

/** Loads the first skill of the catalog and does what its text says. It knows nothing of releases or git. */
export const checklistFollower: Model = standIn(({ system, results: [skill, ...results] }): ScriptedReply => {
  if (!skill) {
    const name = /name="(.+?)"/.exec(system)?.[1];
    return name ? { name: 'load_skill', input: { name } } : 'Stopped: there is no skill to follow.';
  }
  if (skill.isError) return `Stopped: ${textOf(skill.content)}`;
  const values = new Map<string, string>();
  const fill = (text = ''): string => text.replaceAll(/<\w+>/g, (name) => values.get(name) ?? name);
  let output = '';
  let done = 0;
  for (const { groups = {} } of textOf(skill.content).matchAll(PHRASES)) {
    if (groups.command) {
      const result = results[done++];
      if (!result) return { name: 'run_command', input: { command: fill(groups.command) } };
      output = textOf(result.content).trim();
      if (result.isError) return `Stopped at ${fill(groups.command)}: ${output}`;
    } else if (groups.name) values.set(groups.name, output);
    else if (!isNewer(fill(groups.newer), fill(groups.older)))
      return `Stopped: ${fill(groups.newer)} is not newer than ${fill(groups.older)}.`;
  }
  return `Finished the checklist: ${done} commands.`;
});
