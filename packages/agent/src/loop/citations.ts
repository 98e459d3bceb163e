import { textOf, type Citation, type Content, type ModelReply } from '@ferrule/core';
import { sortedJson } from '@ferrule/core/internal';
import { resultPartsOf, type AgentState } from '../state.ts';

function citationsIn(parts: readonly (Content | { type: string })[]): Citation[] {
  return (parts as Content[]).filter((part) => part.type === 'text').flatMap(({ citations }) => citations ?? []);
}

/** What sources and tools cited to the model in this run, once each. Their claims are words of other texts. */
function givenTo({ request, attachments, steps }: AgentState): Citation[] {
  const cited = [...citationsIn(request.slice(0, request.length - attachments)), ...citationsIn(resultPartsOf(steps))];
  const places = cited.map(({ claim: _claim, ...place }) => place);
  return [...new Map(places.map((place) => [sortedJson(place), place])).values()];
}

/** The model's own citations, then the given ones whose file or address its answer names, or all if it names none. */
export function citationsFor(answer: ModelReply['message'], state: AgentState): Citation[] {
  const text = textOf(answer.content);
  const given = givenTo(state);
  const named = given.filter(({ source, url }) =>
    [source?.split('/').at(-1), url].some((name) => name && text.includes(name)),
  );
  return [...citationsIn(answer.content), ...(named.length > 0 ? named : given)];
}
