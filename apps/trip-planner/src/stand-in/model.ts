import { textOf, type AssistantContent, type Json, type Model, type ModelRequest } from '@ferrule/core';
import type { Activity } from '../offers.ts';
import { PLAN_TRIP } from '../planner/plan-trip.ts';
import { progressOf } from '../planner/planner.ts';
import { ANY_MONTH } from '../planner/trip.ts';
import { readRequest, unreadable } from './request.ts';

type ActivityChoice = { rainyDays: number; options: Record<string, Activity['setting']> };
type TripChoice = { options: Record<string, { activities: number }> };

const RAINY_MONTH_DAYS = 10;

const say = (text: string): AssistantContent => ({ type: 'text', text });
const call = (name: string, input: Json): AssistantContent => ({
  type: 'tool-call',
  id: crypto.randomUUID(),
  name,
  input,
});

function interpret(request: ModelRequest): AssistantContent {
  const { text, results } = progressOf(request);
  const problem = unreadable(text);
  if (problem) return say(`${problem} Try: Plan a 5-day trip to Hawaii in June with a budget of $3,000`);
  if (!results.some(({ name }) => name === 'load_skill')) return call('load_skill', { name: 'trip-planning' });
  const refusal = results.find(({ name }) => name === PLAN_TRIP);
  if (refusal) return say(`I cannot read all of that. ${textOf(refusal.content)}`);
  const { place, month = ANY_MONTH, ...numbers } = readRequest(text);
  const stated = Object.entries(numbers).filter(([, value]) => value !== undefined);
  return call(PLAN_TRIP, { destination: place!, month, ...Object.fromEntries(stated) });
}

function chooseActivities({ rainyDays, options }: ActivityChoice, slots: string[]): Json {
  const isShunned = (id: string): number => Number(rainyDays >= RAINY_MONTH_DAYS && options[id] === 'outdoor');
  const ranked = Object.keys(options).sort((a, b) => isShunned(a) - isShunned(b));
  return Object.fromEntries(slots.map((slot, index) => [slot, ranked[index]!]));
}

/** The dearest of the trips that have most to do. They come cheapest first. */
function chooseTrip({ options }: TripChoice): Json {
  const ids = Object.keys(options).sort((a, b) => options[a]!.activities - options[b]!.activities);
  return { trip: ids.at(-1)! };
}

function decide(request: ModelRequest): AssistantContent {
  if (!request.outputSchema) return interpret(request);
  const choice = JSON.parse(progressOf(request).text.split('\n')[0]!) as ActivityChoice | TripChoice;
  return say(
    JSON.stringify(
      'rainyDays' in choice ? chooseActivities(choice, request.outputSchema.required as string[]) : chooseTrip(choice),
    ),
  );
}

/** No language model: a few rules that make the team's three decisions, from the requests that a model would get. */
export function standIn(): Model {
  return {
    name: 'rule-based stand-in',
    generate: async (request) => ({ message: { role: 'assistant', content: [decide(request)] } }),
  };
}
