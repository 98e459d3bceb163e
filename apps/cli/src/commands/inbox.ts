import { valueOfText, type Answer, type Json, type JsonSchema } from '@ferrule/core';
import type { InboxQuestion } from '@ferrule/serve';
import { usageError } from '../arguments.ts';
import { note, report, type JsonFlag } from '../output.ts';
import { describeAnswer, inboxLines } from '../staff/lines.ts';
import { firstOf, MAX_PAGE_SIZE, staffClient, type StaffClient, type StaffFlags } from '../staff/staff-client.ts';

type Flags = StaffFlags & JsonFlag;

function openInbox(url: string, flags: Flags): Promise<StaffClient> {
  return staffClient(url, flags, 'has no inbox. It needs "people" in agent.yaml, or the option `roles`.');
}

export async function list(url: string, flags: Flags & { limit: number }): Promise<void> {
  const pageSize = Math.min(flags.limit + 1, MAX_PAGE_SIZE);
  const all = (await openInbox(url, flags)).items<InboxQuestion>('/inbox', 'questions', { pageSize });
  const [questions, hasMore] = await firstOf(all, flags.limit);
  report(flags, questions, () =>
    questions.length > 0 || hasMore ? questions.flatMap(inboxLines) : ['No questions wait for you.'],
  );
  if (hasMore) note('More are waiting. Raise --limit to see them.');
}

async function findOpen(inbox: StaffClient, id: string): Promise<InboxQuestion | undefined> {
  for await (const question of inbox.items<InboxQuestion>('/inbox', 'questions', { pageSize: MAX_PAGE_SIZE }))
    if (question.id === id) return question;
  return undefined;
}

/** Each `field=value` is read by that field's schema, so an order number stays text and an amount is a number. */
function editsOf(typed: string[], inputSchema: JsonSchema | undefined): Record<string, Json> {
  const fields = (inputSchema?.properties ?? {}) as Record<string, JsonSchema>;
  const edits = new Map<string, Json>();
  for (const edit of typed) {
    const [, field, text] = /^([^=]+)=(.*)$/s.exec(edit) ?? [];
    if (field === undefined || text === undefined) throw usageError(`--edit takes field=value, and not "${edit}".`);
    if (edits.has(field)) throw usageError(`--edit names "${field}" twice.`);
    edits.set(field, valueOfText(text, fields[field] ?? {}));
  }
  return Object.fromEntries(edits);
}

async function send(inbox: StaffClient, id: string, answer: Answer, flags: Flags): Promise<void> {
  const stored = await inbox.post<{ answer: Answer }>(`/inbox/${encodeURIComponent(id)}`, answer);
  report(flags, stored, () => [`The question is ${describeAnswer(stored.answer)}.`]);
}

export async function accept(
  url: string,
  id: string,
  flags: Flags & { edit?: string[]; value?: string },
): Promise<void> {
  const { edit, value } = flags;
  const inbox = await openInbox(url, flags);
  // For a question that is not open, the server says why, or takes the answer as a resend.
  const question = edit || value !== undefined ? await findOpen(inbox, id) : undefined;
  const answer: Answer = {
    action: 'accept',
    edits: edit && editsOf(edit, question?.inputSchema),
    value: value === undefined ? undefined : valueOfText(value, question ? question.schema : {}),
  };
  await send(inbox, id, answer, flags);
}

export async function decline(url: string, id: string, flags: Flags & { reason?: string }): Promise<void> {
  await send(await openInbox(url, flags), id, { action: 'decline', reason: flags.reason }, flags);
}
