// One answer, one question: an approval covers one tool with exactly the input that will run.
import { sameJson, type Json } from '../data/json.ts';
import { addressFields } from '../question/address.ts';
import { answersFor } from '../question/answers.ts';
import { askAgain, createQuestion, type Answer, type Question } from '../question/question.ts';
import { hasBegun } from '../tool/begun.ts';
import { childContext } from '../tool/context.ts';
import { errorResult } from '../tool/result.ts';
import type { CallContext, Pause, Result, Tool } from '../tool/tool.ts';
import type { ApprovalOptions } from './options.ts';
import { isVolatile, readsAs, type ReadInput, type Reading } from './reading.ts';
import { readApproval, writeApproval, type Approval } from './stored.ts';

/** One entry into a tool that may need approval. */
export interface Gate {
  tool: Pick<Tool, 'name' | 'formerNames' | 'inputSchema' | 'call' | 'cancel'>;
  options: ApprovalOptions<never>;
  input: Json;
  /** How the tool reads `input`. */
  reading: Reading;
  /** Reads any input afresh. */
  read: ReadInput;
  context: CallContext;
}

type Asking = Extract<Approval, { phase: 'asking' }>;
type Fields = { [field: string]: Json };

const inputOf = ({ replacement, call }: Approval): Json => replacement ?? call.input;
const shownIn = ({ shown, call }: Approval): Json => shown ?? call.input;

export function isNamed({ name, formerNames }: Pick<Tool, 'name' | 'formerNames'>, stored: string): boolean {
  return stored === name || formerNames?.includes(stored) === true;
}

/** Any other state is the tool's own, from before it needed approval: the approval of a tool inside it, too. */
function approvalOf({ tool, input, context }: Pick<Gate, 'tool' | 'input' | 'context'>): Approval {
  const saved = readApproval(context.state);
  if (saved && isNamed(tool, saved.call.tool)) return saved;
  return { phase: 'waived', call: { tool: tool.name, input }, inner: context.state };
}

function asking(approval: Asking): Pause {
  return { type: 'pause', questions: [approval.question], state: writeApproval(approval) };
}

function audienceFor({ options: { audience }, context }: Gate, { value }: Reading): Promise<string | undefined> {
  return Promise.resolve(typeof audience === 'function' ? audience(value as never, context) : audience);
}

async function ask(gate: Gate, approval: Approval, reading: Reading): Promise<Pause> {
  const { tool, options, context } = gate;
  // An older root of the run would drop the edits from an answer, and so must not be offered any.
  const editable = context.settings && !hasBegun(approval.inner) ? options.editable : undefined;
  const question = createQuestion({
    kind: 'approval',
    message:
      options.message?.(reading.value as never) ??
      `Allow ${tool.name} to ${hasBegun(approval.inner) ? 'go on' : 'run'}?`,
    path: [tool.name],
    call: { tool: tool.name, input: reading.shown },
    ...(options.schema && { schema: options.schema }),
    ...addressFields({ audience: await audienceFor(gate, reading), expiresInMs: options.expiresInMs }, context),
    ...(editable?.length && { editable: [...editable], inputSchema: tool.inputSchema }),
  });
  const shown = sameJson(reading.shown, approval.call.input) ? undefined : reading.shown;
  return asking({ ...approval, phase: 'asking', question, shown });
}

function refusalText(name: string, { audience }: Question, answer: Answer): string {
  if (answer.action === 'decline' && answer.expired) return `Nobody approved this call of ${name} in time`;
  return `${audience === undefined ? 'The user' : `The approver (${audience})`} declined this call of ${name}`;
}

async function decline(gate: Gate, { question, inner }: Asking, answer: Answer): Promise<Result> {
  const effect = hasBegun(inner) ? 'which had begun and may have had some effect' : 'so it did not run';
  const reason = answer.action === 'decline' && answer.reason ? ` Their reason: ${JSON.stringify(answer.reason)}.` : '';
  const text = `${refusalText(gate.tool.name, question, answer)}, ${effect}.${reason} Do not try it again unless they ask.`;
  const result = { ...errorResult(text), declined: true };
  return cancelAtGate(gate).then(
    () => result,
    () => ({ ...result, cancelPending: true }),
  );
}

/** The edited input is approved as it stands only if it runs as typed, and is still for the same audience to decide. */
async function applyEdits(gate: Gate, approval: Asking, edits: Fields): Promise<Pause> {
  const shown = shownIn(approval) as Fields;
  const base = (await readsAs(gate.read, shown, shown)) ? shown : (inputOf(approval) as Fields);
  const replacement = { ...base, ...edits };
  const reading = await gate.read(replacement);
  if (!reading.ok) return asking({ ...approval, question: askAgain(approval.question, reading.problem) });

  const edited = { ...approval, replacement, edits: { ...approval.edits, ...edits }, shown: reading.value.shown };
  const audience = await audienceFor(gate, reading.value);
  const isSettled =
    sameJson(edited.shown, { ...shown, ...edits }) &&
    (audience === undefined || audience === approval.question.audience);
  const pause: Pause = isSettled
    ? { type: 'pause', questions: [], state: writeApproval({ ...edited, phase: 'approved' }), retryAfterMs: 0 }
    : await ask(gate, edited, reading.value);
  return { ...pause, edited: { from: gate.input, to: replacement } };
}

async function proceed({ tool, context }: Gate, approval: Approval): Promise<Result | Pause> {
  const wrap = (inner: Json): Json => writeApproval({ ...approval, inner });
  const outcome = await tool.call(
    inputOf(approval),
    childContext(context, { state: approval.inner, save: (inner, how) => context.save(wrap(inner), how) }),
  );
  if (outcome.type === 'pause') return { ...outcome, state: wrap(outcome.state) };
  if (!approval.edits) return outcome;
  return { ...outcome, note: `The approver changed this call before it ran, to: ${JSON.stringify(approval.edits)}.` };
}

/** The approval, if the tool would still use the input that was shown. Otherwise the question that replaces it. */
async function stillCovers(gate: Gate, approval: Approval): Promise<Approval | Pause | Result> {
  const shown = shownIn(approval);
  const input = inputOf(approval);
  const reading = sameJson(input, gate.input) ? { ok: true as const, value: gate.reading } : await gate.read(input);
  if (!reading.ok) return errorResult(`${gate.tool.name} no longer takes the approved input: ${reading.problem}.`);
  if (sameJson(reading.value.shown, shown)) return approval;
  // A call that is under way keeps what was approved, since a new question here would drop the answers to its own.
  const shouldHold = approval.phase === 'approved' || (await isVolatile(gate.read, input, reading.value.shown));
  const canHold = shouldHold && (await readsAs(gate.read, shown, shown));
  return canHold ? { ...approval, replacement: shown } : ask(gate, approval, reading.value);
}

export async function passGate(gate: Gate): Promise<Result | Pause> {
  const { tool, options, input, reading, context } = gate;
  const saved = approvalOf(gate);
  const isSameCall = sameJson(input, saved.call.input) || sameJson(input, saved.replacement);
  const found: Approval = isSameCall ? saved : { phase: 'waived', call: { tool: tool.name, input } };
  if (found.phase === 'waived') {
    const isNeeded = !options.when || (await options.when(reading.value as never, context));
    return isNeeded ? ask(gate, found, reading) : proceed(gate, found);
  }

  const answer =
    found.phase === 'asking' ? (await answersFor([found.question], context))[found.question.id] : undefined;
  if (found.phase === 'asking' && answer && answer.action !== 'accept') return decline(gate, found, answer);
  const approval = await stillCovers(gate, found);
  if ('type' in approval) return approval;
  if (approval.phase !== 'asking') return proceed(gate, approval);
  if (answer?.action !== 'accept') return asking(approval);

  await options.onAccept?.(answer.value, context);
  const shown = shownIn(approval) as Fields;
  const changes = Object.entries(answer.edits ?? {}).filter(([field, value]) => !sameJson(shown[field], value));
  if (changes.length > 0) return applyEdits(gate, approval, Object.fromEntries(changes));
  return proceed(gate, { ...approval, phase: 'approved' });
}

export async function cancelAtGate(gate: Pick<Gate, 'tool' | 'input' | 'context'>): Promise<void> {
  const approval = approvalOf(gate);
  if (approval.phase === 'asking' && approval.inner === undefined) return;
  await gate.tool.cancel?.(approval.replacement ?? gate.input, childContext(gate.context, { state: approval.inner }));
}
