// Items as AG-UI messages. An optional field is left out and never null, which a client takes for a fatal error.
import type { Answer, Content, Json } from '@ferrule/core';
import { urlOf, type CallItem, type Item, type Placed, type QuestionItem } from '../items.ts';
import type { Transcript } from '../transcript.ts';

type ToolCall = { id: string; type: 'function'; function: { name: string; arguments: string } };

export interface AgUiMessage {
  id: string;
  role: string;
  content?: unknown;
  toolCalls?: ToolCall[];
  toolCallId?: string;
  error?: string;
  activityType?: string;
  subagentRunId?: string;
  metadata?: object;
}

type Outcome = { output: Json } | { error: string };

const MEDIA_KINDS = ['image', 'audio', 'video'];

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

function inputPart(content: Content): object {
  if (content.type !== 'file')
    return { type: 'text', text: content.type === 'text' ? content.text : asText(content.value) };
  const { mediaType: mimeType, base64, url, name } = content;
  return {
    type: MEDIA_KINDS.find((kind) => mimeType.startsWith(`${kind}/`)) ?? 'document',
    source: base64 === undefined ? { type: 'url', value: url, mimeType } : { type: 'data', value: base64, mimeType },
    ...(name && { metadata: { filename: name } }),
  };
}

function callMessages(id: string, call: { tool: string; input: Json }, outcome: Outcome | undefined): AgUiMessage[] {
  const toolCall: ToolCall = {
    id,
    type: 'function',
    function: { name: call.tool, arguments: JSON.stringify(call.input) },
  };
  const made: AgUiMessage = { id: `${id}-call`, role: 'assistant', toolCalls: [toolCall] };
  if (!outcome) return [made];
  const result =
    'error' in outcome ? { content: outcome.error, error: outcome.error } : { content: asText(outcome.output) };
  return [made, { id: `${id}-result`, role: 'tool', toolCallId: id, ...result }];
}

function outcomeOf({ isPageTool }: QuestionItem, answer: Answer | undefined): Outcome {
  if (!answer) return { error: 'This question is no longer open.' };
  const reason = answer.action === 'decline' ? answer.reason : undefined;
  if (!isPageTool) return { output: { approved: answer.action === 'accept', ...(reason && { reason }) } };
  return answer.action === 'accept' ? { output: answer.value ?? '' } : { error: reason ?? 'It was declined.' };
}

/** A call of the page's tool is one, and so is an approval whose call is not shared: the chat keeps what was approved. */
export function showsAsCall({ question, isPageTool, callId }: QuestionItem): boolean {
  return question.call !== undefined && (isPageTool || (question.kind === 'approval' && callId === undefined));
}

function activity({ id }: Item, name: string, content: object): AgUiMessage {
  return { id, role: 'activity', activityType: `ferrule:${name}`, content };
}

/** The call of the sub-agent that made this one, if any. */
export function agentAbove(call: Placed<CallItem>, { steps }: Transcript): Placed<CallItem> | undefined {
  let parent = steps.parentOf(call);
  while (parent && !parent.isAgent) parent = steps.parentOf(parent);
  return parent;
}

export function messagesFor(item: Item, transcript: Transcript): AgUiMessage[] {
  const { id } = item;
  switch (item.type) {
    case 'user': {
      const [only, ...others] = item.content;
      return [
        {
          id,
          role: 'user',
          content: only?.type === 'text' && others.length === 0 ? only.text : item.content.map(inputPart),
        },
      ];
    }
    case 'text':
    case 'reasoning': {
      const { text: content, citations } = item;
      const role = item.type === 'text' ? 'assistant' : 'reasoning';
      return item.state === 'withdrawn' ? [] : [{ id, role, content, ...(citations && { metadata: { citations } }) }];
    }
    case 'call': {
      const subagentRunId = agentAbove(item, transcript)?.id;
      return callMessages(id, { tool: item.name, input: item.input }, item.ending).map((each) => ({
        ...each,
        subagentRunId,
      }));
    }
    case 'question':
      return showsAsCall(item)
        ? callMessages(id, item.question.call!, item.isOpen ? undefined : outcomeOf(item, item.answer))
        : [];
    case 'wait':
      return [activity(item, 'waiting', { audiences: item.audiences, until: item.until, isOver: item.isOver })];
    case 'progress':
      return [activity(item, 'progress', { message: item.message, progress: item.progress, total: item.total })];
    case 'file':
      return [activity(item, 'file', { name: item.file.name, mediaType: item.file.mediaType, url: urlOf(item.file) })];
    case 'data':
      return [activity(item, 'result', { value: item.value })];
  }
}

export function messagesOf(transcript: Transcript): AgUiMessage[] {
  return transcript.items.all.flatMap((item) => messagesFor(item, transcript));
}
