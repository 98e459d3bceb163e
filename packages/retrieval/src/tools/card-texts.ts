import type { ToolSpec } from '@ferrule/core';

type Skill = { name?: string; description?: string; tags?: string[]; examples?: string[] };

const MAX_TEXTS = 200;

/** For a remote agent, which carries its Agent Card: each skill with its tags, and each of their examples. */
export function cardTexts(tool: ToolSpec): string[] {
  const skills = (tool as { card?: { skills?: Skill[] } }).card?.skills;
  if (!Array.isArray(skills)) return [];
  // A tool that is described as one of the skills calls only that one.
  const own = skills.filter(({ description }) => description === tool.description);
  const offered = own.length > 0 ? own : skills;
  return [
    ...offered.map(({ name, description, tags }) => [name, tags, description].flat().filter(Boolean).join(', ')),
    ...offered.flatMap(({ examples }) => examples ?? []),
  ].slice(0, MAX_TEXTS);
}
