// Questions and tasks as lines for a terminal. Users' text is kept to its own line, so that it cannot pass for another.
import type { Part } from '@ferrule/a2a-protocol';
import type { Answer, Question } from '@ferrule/core';
import type { InboxQuestion, TaskReport, TaskSummary } from '@ferrule/serve';
import { oneLine, printableJson } from '@ferrule/terminal';

type TrailEntry = TaskReport['trail'][number];
type Row = [label: string, value: string | undefined];

const MAX_RESULT_CHARS = 300;
const OUTCOMES = { open: 'not ended', result: 'done', error: 'failed', declined: 'declined' };

/** An approver must see all of what they approve, so nothing is cut. */
const whole = (text: string): string => oneLine(text, Infinity);

function labelled(rows: Row[], indent = ''): string[] {
  return rows.flatMap(([label, value]) =>
    value ? [`${indent}${label.padEnd(10)}${value.replaceAll(/[\n\t]/g, ' ')}`] : [],
  );
}

function questionRows({ message, call, url, schema, audience, editable, expiresAt }: Question): Row[] {
  return [
    ['Asks', whole(message)],
    ['Call', call && `${call.tool} ${printableJson(call.input)}`],
    ['Open', url],
    ['Value', schema && printableJson(schema)],
    ['Editable', editable?.join(', ')],
    ['For', audience ?? 'the caller'],
    ['Expires', expiresAt],
  ];
}

export function inboxLines(question: InboxQuestion): string[] {
  const { id, caller, askedAt, taskId } = question;
  const origin: Row[] = [
    ['From', `${caller?.id ?? 'nobody'}, at ${askedAt}`],
    ['Task', taskId],
  ];
  return [whole(id), ...labelled([...questionRows(question), ...origin], '  ')];
}

function remarkOn({ error, awaiting, until }: TaskSummary): string | undefined {
  return error ?? (awaiting ? `awaits ${awaiting.join(', ')}` : until && `sleeps until ${until}`);
}

export function taskRow(task: TaskSummary): string {
  const { id, state, updatedAt, caller, tool } = task;
  const cells = [
    whole(id),
    whole(state).padEnd(14),
    whole(updatedAt),
    oneLine(caller?.id ?? '-', 40),
    oneLine(tool, 40),
  ];
  return [...cells, oneLine(remarkOn(task) ?? '', 80)].join('  ').trimEnd();
}

export function describeAnswer(answer: Answer): string {
  if (answer.action === 'decline' && answer.expired) return 'expired';
  const verb = { accept: 'accepted', decline: 'declined', cancel: 'dismissed' }[answer.action];
  const given = answer.action === 'accept' ? { edits: answer.edits, value: answer.value } : {};
  const details = Object.entries({ ...given, reason: answer.action === 'decline' ? answer.reason : undefined })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `, ${name} ${printableJson(value)}`);
  return `${verb} by ${whole(answer.by ?? 'the caller')}${details.join('')}`;
}

function trailLines(entry: TrailEntry): string[] {
  const path = whole(entry.path.join(' › '));
  if (entry.type === 'call') {
    const input = entry.input === undefined ? '' : ` ${printableJson(entry.input)}`;
    const text = entry.text ? `: ${oneLine(entry.text, MAX_RESULT_CHARS)}` : '';
    return [`  ${entry.startedAt}  ${path}${input}`, `    ${OUTCOMES[entry.outcome]}${text}`];
  }
  const { askedAt, audience = 'the caller', message, answer } = entry;
  return [
    `  ${askedAt}  ${path} asks ${whole(audience)}: ${whole(message)}`,
    `    ${answer ? `${describeAnswer(answer)}, at ${answer.at}` : 'not answered'}`,
  ];
}

function summaryOf(parts: Part[] = []): string {
  const texts = parts.map(({ text, data, filename = '' }) => text ?? JSON.stringify(data) ?? `[file ${filename}]`);
  return oneLine(texts.join(' '), MAX_RESULT_CHARS);
}

export function reportLines(report: TaskReport): string[] {
  const { id, state, updatedAt, caller, tenant, tool, input, error, awaiting, until, retryOf, questions, trail } =
    report;
  return [
    ...labelled([
      ['Task', id],
      ['State', `${state}, since ${updatedAt}`],
      ['Caller', caller?.id],
      ['Tenant', tenant],
      ['Tool', tool],
      ['Request', input === undefined ? summaryOf(report.task.history?.[0]?.parts) : printableJson(input)],
      ['Awaits', awaiting?.join(', ')],
      ['Wakes', until],
      ['Retry of', retryOf],
      ['Error', error],
      ['Result', summaryOf(report.task.artifacts?.flatMap(({ parts }) => parts))],
    ]),
    ...questions.flatMap((open) => [`\nOpen question ${whole(open.id)}`, ...labelled(questionRows(open), '  ')]),
    ...(trail.length > 0 ? ['\nTrail', ...trail.flatMap(trailLines)] : []),
  ];
}
