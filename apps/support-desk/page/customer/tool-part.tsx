// A tool's part of a reply: a step, an approval for the customer, or a typed question.
import type { Answer, Json, Question } from '@ferrule/core';
import { describeAnswer, labelOf, QuestionCard } from '@ferrule/ui';
import { CheckIcon, SkipIcon } from '@primer/octicons-react';
import type { DynamicToolUIPart } from 'ai';
import type { ReactNode } from 'react';
import { Spinner } from 'react-bootstrap';
import type { DeskChat } from './use-desk-chat.ts';

const CLOSED = 'This question is no longer open.';

interface Props {
  part: DynamicToolUIPart;
  chat: DeskChat;
}

function Approval({ part, chat }: Props): ReactNode {
  const { id, approved, reason, requestReason = '' } = part.approval!;
  const call = { tool: part.toolName, input: part.input as Json };
  const question: Question = { id, kind: 'approval', message: requestReason, path: [], call };
  async function onAnswer(answer: Answer): Promise<void> {
    const given = answer.action === 'decline' ? answer.reason : undefined;
    await chat.addToolApprovalResponse({ id, approved: answer.action === 'accept', reason: given });
  }
  const decision = describeAnswer(question, approved ? { action: 'accept' } : { action: 'decline', reason });
  const outcome = part.state === 'approval-requested' ? undefined : decision;
  return <QuestionCard key={id} question={question} outcome={outcome} asksReason={false} onAnswer={onAnswer} />;
}

function TypedQuestion({ part, chat }: Props): ReactNode {
  const { toolName: tool, toolCallId } = part;
  const question = { ...(part.input as Omit<Question, 'id'>), id: toolCallId };
  async function onAnswer(answer: Answer): Promise<void> {
    if (answer.action === 'accept') await chat.addToolOutput({ tool, toolCallId, output: answer.value });
    else await chat.addToolOutput({ tool, toolCallId, state: 'output-error', errorText: 'Declined' });
  }
  function outcome(): string | undefined {
    if (part.state === 'input-available') return undefined;
    if (part.state !== 'output-available') return part.errorText ?? CLOSED;
    return describeAnswer(question, { action: 'accept', value: part.output as Json });
  }
  return <QuestionCard key={toolCallId} question={question} outcome={outcome()} onAnswer={onAnswer} />;
}

function Step({ part: { state, toolName } }: Pick<Props, 'part'>): ReactNode {
  const hasFailed = state === 'output-error' || state === 'output-denied';
  return (
    <small className="step">
      {state === 'output-available' && <CheckIcon aria-label="Done" />}
      {hasFailed && <SkipIcon aria-label="Not done" />}
      {!state.startsWith('output-') && <Spinner size="sm" aria-label="Under way" role="img" />}
      {labelOf(toolName)}
    </small>
  );
}

export function ToolPart({ part, chat }: Props): ReactNode {
  if (part.approval) return <Approval part={part} chat={chat} />;
  return part.toolName === 'question' ? <TypedQuestion part={part} chat={chat} /> : <Step part={part} />;
}
