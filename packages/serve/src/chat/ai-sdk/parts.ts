// Items as the parts of the AI SDK's `UIMessage`.
import type { Answer, Citation, Content, FileContent, Json } from '@ferrule/core';
import { urlOf, type CallItem, type Item, type Placed, type QuestionItem } from '../items.ts';

/** The name of the call by which a page is asked a typed question. */
const QUESTION_TOOL = 'question';
const CLOSED = 'This question is no longer open.';

export interface ToolPart {
  type: 'dynamic-tool' | `tool-${string}`;
  toolName?: string;
  toolCallId: string;
  input: unknown;
  /** False only while the page is to give the output. It also keeps the page from sending an output twice. */
  providerExecuted: boolean;
  state: 'input-available' | `approval-${'requested' | 'responded'}` | `output-${'available' | 'error' | 'denied'}`;
  output?: unknown;
  errorText?: string;
  approval?: { id: string; requestReason?: string; descriptor?: unknown; approved?: boolean; reason?: string };
}

export type TextPart = { type: 'text' | 'reasoning'; text: string; state: 'streaming' | 'done' };

/** A part that is sent as one chunk of the same shape. */
export type WholePart = { type: string; id?: string; url?: string; sourceId?: string; [field: string]: unknown };

export type UiPart = ToolPart | TextPart | WholePart;

type Outcome = Pick<ToolPart, 'state' | 'output' | 'errorText' | 'approval'>;

export function isToolPart(part: UiPart): part is ToolPart {
  return part.type === 'dynamic-tool' || part.type.startsWith('tool-');
}

function filePart(file: FileContent): WholePart {
  const { mediaType, name } = file;
  // The stream's file chunk has no name, and only its metadata reaches the part.
  return {
    type: 'file',
    mediaType,
    url: urlOf(file),
    ...(name && { filename: name, providerMetadata: { ferrule: { name } } }),
  };
}

export function userPart(content: Content): UiPart {
  if (content.type === 'json') return { type: 'data-value', data: content.value };
  return content.type === 'text' ? { type: 'text', text: content.text } : filePart(content);
}

function sourcePart(citation: Citation, sourceId: string): WholePart {
  const { url, title, source } = citation;
  const shared = { sourceId, providerMetadata: { ferrule: citation } };
  if (url) return { type: 'source-url', ...shared, url, title };
  return {
    type: 'source-document',
    ...shared,
    mediaType: 'text/plain',
    title: title ?? source ?? 'Source',
    filename: source,
  };
}

function approvalOf({ id, question, answer }: Placed<QuestionItem>): NonNullable<ToolPart['approval']> {
  const { message, path, expiresAt, schema } = question;
  const reason = answer?.action === 'decline' ? answer.reason : undefined;
  return {
    id,
    requestReason: message,
    descriptor: { path, expiresAt, schema },
    ...(answer && { approved: answer.action === 'accept', reason }),
  };
}

function callOutcome({ ending, approval: asked }: CallItem): Outcome {
  const approval = asked && approvalOf(asked);
  if (!ending) {
    if (asked?.isOpen) return { state: 'approval-requested', approval };
    return asked?.answer ? { state: 'approval-responded', approval } : { state: 'input-available' };
  }
  // Someone else may decline a call that the caller approved.
  if (ending.outcome === 'declined' && approval?.approved === false) return { state: 'output-denied', approval };
  const approved = approval?.approved ? { approval } : {};
  if (ending.outcome === 'result') return { state: 'output-available', output: ending.output, ...approved };
  return { state: 'output-error', errorText: ending.error, ...approved };
}

function callPart(call: Placed<CallItem>): ToolPart {
  const input = call.approval?.question.call?.input ?? call.input;
  return {
    type: 'dynamic-tool',
    toolName: call.name,
    toolCallId: call.id,
    input,
    providerExecuted: true,
    ...callOutcome(call),
  };
}

/** An approval that stands alone shows the decision. What came of the call is a step, which `shareSteps` may hide. */
function approvalOutcome(item: Placed<QuestionItem>): Outcome {
  const approval = approvalOf(item);
  if (item.isOpen) return { state: 'approval-requested', approval };
  if (!item.answer) return { state: 'output-error', errorText: CLOSED };
  return approval.approved
    ? { state: 'output-available', output: { approved: true }, approval }
    : { state: 'output-denied', approval };
}

function answerOutcome(answer: Answer | undefined): Outcome {
  if (answer?.action === 'accept') return { state: 'output-available', output: answer.value ?? null };
  const reason = answer?.action === 'decline' ? answer.reason : undefined;
  return { state: 'output-error', errorText: answer ? (reason ?? 'It was declined.') : CLOSED };
}

function questionPart(item: Placed<QuestionItem>): ToolPart {
  const { id: toolCallId, question, isOpen } = item;
  const { id: _id, ...asked } = question;
  if (question.kind === 'approval') {
    const { tool: toolName = question.path.at(-1), input = {} as Json } = question.call ?? {};
    return { type: 'dynamic-tool', toolName, toolCallId, input, providerExecuted: true, ...approvalOutcome(item) };
  }
  const outcome: Outcome = isOpen ? { state: 'input-available' } : answerOutcome(item.answer);
  const shared = { toolCallId, providerExecuted: !isOpen, ...outcome };
  return item.isPageTool
    ? { type: `tool-${question.call!.tool}`, input: question.call!.input, ...shared }
    : { type: 'dynamic-tool', toolName: QUESTION_TOOL, input: asked, ...shared };
}

/** The parts that an item has in the assistant's message. Progress is passing, and has none. */
export function partsOf(item: Item): UiPart[] {
  switch (item.type) {
    case 'text':
    case 'reasoning': {
      if (item.state === 'withdrawn') return [];
      const sources = (item.citations ?? []).map((citation, index) => sourcePart(citation, `${item.id}-${index}`));
      return [{ type: item.type, text: item.text, state: item.state === 'writing' ? 'streaming' : 'done' }, ...sources];
    }
    case 'call':
      return [callPart(item)];
    case 'question':
      return item.isOnCall ? [] : [questionPart(item)];
    case 'wait':
      return [
        {
          type: 'data-waiting',
          id: item.id,
          data: { audiences: item.audiences, until: item.until, isOver: item.isOver },
        },
      ];
    case 'file':
      return [filePart(item.file)];
    case 'data':
      return [{ type: 'data-result', id: item.id, data: item.value }];
    default:
      return [];
  }
}

/**
 * Each reply of the model has a step of its own, since only a whole step can be taken back. So have questions, since a
 * page sends its answers when nothing in the last step is still running.
 */
export function startsStep(item: Item, previous: Item | undefined): boolean {
  if (!previous) return true;
  if (item.type === 'question') return previous.type !== 'question';
  if (item.type !== 'text' && item.type !== 'reasoning') return false;
  return !('reply' in previous) || previous.reply !== item.reply;
}
