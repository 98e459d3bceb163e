import { appendFileSync, writeFileSync } from 'node:fs';
import { run, textOf, type Answer, type Model, type Question, type Result } from '@ferrule/core';
import { startTeam } from '@ferrule/trip-planner';
import { transcribed } from '../transcript.ts';
import { AIRPORT, faultOf } from './judge.ts';
import type { TripTask } from './requests.ts';

/** Runs the whole team on each request, as a traveller who answers and approves, and gives a row of the table. */
export async function evaluateTrips(model: Model, tasks: TripTask[], file: string): Promise<string> {
  const lines: string[] = [];
  const greedy: Model = { name: model.name, generate: (request) => model.generate({ ...request, temperature: 0 }) };
  const team = await startTeam(transcribed(greedy, lines));
  const counts = { right: 0, 'no plan': 0, 'false success': 0 };

  function onQuestion({ kind, message, call }: Question): Answer {
    lines.push(`question: ${message}${call ? ` ${JSON.stringify(call.input)}` : ''}`);
    return kind === 'input' ? { action: 'accept', value: { airport: AIRPORT } } : { action: 'accept' };
  }

  writeFileSync(file, '');
  try {
    for (const task of tasks) {
      const result = (await run(team.planner, { message: task.request }, { onQuestion })) as Result;
      const text = textOf(result.content);
      const fault = result.isError ? undefined : faultOf(text, task);
      const outcome = result.isError ? 'no plan' : fault ? 'false success' : 'right';
      counts[outcome]++;
      const verdict = `${task.id}: ${outcome}${fault ? `, ${fault}` : ''}`;
      console.error(verdict);
      appendFileSync(file, `=== ${verdict}\n${lines.splice(0).join('\n')}\n--- result\n${text}\n\n`);
    }
  } finally {
    await team.close();
  }
  return Object.values(counts)
    .map((count) => `${count}/${tasks.length}`)
    .join(' | ');
}
