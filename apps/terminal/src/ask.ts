import { createInterface } from 'node:readline';
import {
  answersTo,
  FerruleError,
  valueOfText,
  type Answer,
  type Json,
  type JsonSchema,
  type Question,
} from '@ferrule/core';
import { oneLine, paint, printable } from './text.ts';

/** Gives the next line typed, or undefined at the end of input. */
export type ReadLine = (prompt: string) => Promise<string | undefined>;

function say(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Reads from the terminal. Ctrl-C there becomes this process's SIGINT, as it is when no line is being read. */
export function terminalLines(signal?: AbortSignal): ReadLine {
  return (prompt) =>
    new Promise((resolve) => {
      const reader = createInterface({ input: process.stdin, output: process.stderr, signal });
      reader.on('SIGINT', () => process.emit('SIGINT', 'SIGINT')).on('close', () => resolve(undefined));
      reader.question(prompt, (line) => {
        resolve(line);
        reader.close();
      });
    });
}

function show({ path, message, call, url }: Question): void {
  say(
    `\n${paint('yellow', '?')} ${paint('dim', oneLine(path.join(' › '), 200))}\n  ${paint('bold', printable(message))}`,
  );
  if (call) say(`  ${printable(`${call.tool} ${JSON.stringify(call.input, undefined, 2)}`).replaceAll('\n', '\n  ')}`);
  if (url) say(`  ${printable(url)}`);
}

async function problemWith(question: Question, answer: Answer): Promise<string | undefined> {
  try {
    await answersTo([question], { [question.id]: answer });
    return undefined;
  } catch (error) {
    if (error instanceof FerruleError && error.code === 'invalid-answer') return error.message;
    throw error;
  }
}

function promptFor(name: string, field: JsonSchema | undefined): string {
  const choices = Array.isArray(field?.enum)
    ? ` (${field.enum.join(', ')})`
    : field?.type === 'boolean'
      ? ' (yes, no)'
      : '';
  const preset =
    field?.default === undefined
      ? ''
      : ` [${typeof field.default === 'string' ? field.default : JSON.stringify(field.default)}]`;
  return `  ${oneLine(`${typeof field?.title === 'string' ? field.title : name}${choices}${preset}`, 300)}: `;
}

/** An empty line leaves a field to its default, and the end of input dismisses the question. */
async function fillIn({ schema }: Question, readLine: ReadLine): Promise<Answer> {
  const fields = schema?.properties as Record<string, JsonSchema> | undefined;
  const values: Record<string, Json> = {};
  for (const [name, field] of Object.entries(fields ?? { Answer: schema })) {
    const line = await readLine(promptFor(name, field));
    if (line === undefined) return { action: 'cancel' };
    if (line.trim()) values[name] = valueOfText(line.trim(), field);
    else if (!schema) return { action: 'decline' };
  }
  return { action: 'accept', value: fields ? values : values.Answer };
}

/** Puts a question to the person, until the answer fits. */
export async function askPerson(question: Question, readLine: ReadLine): Promise<Answer> {
  show(question);
  if (question.kind !== 'input') {
    const line = await readLine(
      question.kind === 'approval' ? '  Approve? (y/N): ' : '  Open the address, then type y to go on (y/N): ',
    );
    return { action: /^\s*y(es)?\s*$/i.test(line ?? '') ? 'accept' : 'decline' };
  }
  for (;;) {
    const answer = await fillIn(question, readLine);
    const problem = await problemWith(question, answer);
    if (!problem) return answer;
    say(`  ${paint('red', printable(problem))}`);
  }
}

/** With nobody to ask: a form gets its defaults if they are enough, and everything else is declined. */
export async function answerUnattended(question: Question): Promise<Answer> {
  show(question);
  const defaults: Answer = { action: 'accept' };
  const fits = question.kind === 'input' && question.schema !== undefined && !(await problemWith(question, defaults));
  const answer = fits
    ? (await answersTo([question], { [question.id]: defaults }))[question.id]!
    : ({ action: 'decline' } as const);
  say(
    `  No terminal, so ${answer.action === 'accept' ? `the defaults are used: ${printable(JSON.stringify(answer.value))}` : 'it is declined.'}\n`,
  );
  return answer;
}
