// Mistakes that lie between two fields of agent.yaml, each of which is valid alone.
import type { AgentFile } from './schema.ts';

export type Problem = [path: PropertyKey[], message: string];

/** Each role that the file gives work to, with its place. */
export function rolesAskedOf({ approval, operatorRole }: AgentFile): [path: PropertyKey[], role: string][] {
  const audiences = (approval?.ask ?? []).map((entry, index): [PropertyKey[], string | undefined] => [
    ['approval', 'ask', index, 'audience'],
    typeof entry === 'string' ? undefined : entry.audience,
  ]);
  const all = [...audiences, [['approval', 'interrupted'], approval?.interrupted], [['operatorRole'], operatorRole]];
  return all.filter((place): place is [PropertyKey[], string] => place[1] !== undefined);
}

/** A question for such a role would wait for ever. */
function unheldRoles(file: AgentFile): Problem[] {
  const held = new Set(file.people?.flatMap(({ roles = [] }) => roles));
  const advice = held.size > 0 ? `Their roles are: ${[...held].join(', ')}.` : 'Add someone who has it to "people".';
  return rolesAskedOf(file)
    .filter(([, role]) => !held.has(role))
    .map(([path, role]) => [path, `None of the people has the role "${role}". ${advice}`]);
}

function repeatedNames(file: AgentFile, field: 'people' | 'schedules'): Problem[] {
  const seen = new Set<string>();
  const problems: Problem[] = [];
  for (const [index, { name }] of (file[field] ?? []).entries()) {
    if (seen.has(name)) problems.push([[field, index], `Two of the ${field} are named "${name}". Rename one.`]);
    seen.add(name);
  }
  return problems;
}

export function crossProblemsOf(file: AgentFile): Problem[] {
  return [...unheldRoles(file), ...repeatedNames(file, 'people'), ...repeatedNames(file, 'schedules')];
}
