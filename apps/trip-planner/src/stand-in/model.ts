import type { AssistantContent, Model } from '@ferrule/core';
import { plannerMove } from './planner.ts';
import { sceneOf, type Move, type Scene } from './scene.ts';
import { activitiesMove, budgetMove, travelMove } from './specialists.ts';

/** Each agent is told by a tool that only it has. */
const ROLES: [tool: string, rule: (scene: Scene) => Move][] = [
  ['search_flights', travelMove],
  ['get_climate', activitiesMove],
  ['fit_budget', budgetMove],
];

/** No language model: a few rules that play the four agents, from the request and the tools' real results. */
export function standIn(): Model {
  return {
    name: 'rule-based stand-in',
    async generate(request) {
      const [, rule = plannerMove] =
        ROLES.find(([tool]) => request.tools?.some(({ name }) => name.endsWith(tool))) ?? [];
      const move = rule(sceneOf(request));
      if (typeof move === 'string') request.onDelta?.({ type: 'text-delta', text: move });
      const content: AssistantContent[] =
        typeof move === 'string'
          ? [{ type: 'text', text: move }]
          : move.map((call) => ({ type: 'tool-call', id: crypto.randomUUID(), ...call }));
      return { message: { role: 'assistant', content } };
    },
  };
}
