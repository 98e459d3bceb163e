// How a person reads a question, and what they say. An MCP hop leaves only its text and its form.
import type { TaskAnswer, TaskQuestion } from '@ferrule/a2a-protocol';
import type { Decision, Topic } from '../ledger/facts.ts';
import type { Answerer } from '../system/tree.ts';
import type { World } from '../world.ts';

export type Choice = { decision: Decision; answer: TaskAnswer };

const CHOICES: Record<Topic, string[]> = {
  approval: ['accept', 'accept', 'accept', 'decline'],
  seat: ['accept', 'accept', 'accept', 'decline'],
  interrupted: ['run-again', 'run-again', 'run-again', 'already-happened', 'give-up'],
  unreachable: ['try-again', 'try-again', 'try-again', 'give-up'],
};

function topicOf({ message, schema }: TaskQuestion): Topic {
  const form = JSON.stringify(schema ?? {});
  if (form.includes('run-again')) return 'interrupted';
  if (form.includes('try-again')) return 'unreachable';
  return message.includes('Keep the seat') ? 'seat' : 'approval';
}

function amountShown({ call, message }: TaskQuestion): number | undefined {
  const digits = /"amount": ?(\d+)/.exec(call ? JSON.stringify(call.input) : message)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function answerOf({ job, node, topic, choice }: Decision, { schema }: TaskQuestion): TaskAnswer {
  if (choice === 'decline') return { action: 'decline' };
  if (topic === 'approval') return { action: 'accept', ...(schema && { value: {} }) };
  if (topic !== 'seat') return { action: 'accept', value: { choice } };
  const words = `${job} ${node.id}`;
  return { action: 'accept', value: schema?.properties ? { answer: words } : words };
}

/** Enters the decision in the ledger, before anyone has sent it. */
export function decide({ ledger, random }: World, job: string, question: TaskQuestion, by: Answerer): Choice {
  const topic = topicOf(question);
  const choice = random.pick(CHOICES[topic]);
  const isEdited = topic === 'approval' && choice === 'accept' && !!question.editable && random.chance(0.3);
  const amount = isEdited ? 1 + random.below(50) : amountShown(question);
  const node = ledger.nodeNamed(question.message);
  const decision = ledger.add<Decision>({
    type: 'decided',
    job,
    node,
    topic,
    questionId: question.id,
    by,
    choice,
    amount,
  });
  return { decision, answer: { ...answerOf(decision, question), ...(isEdited && { edits: { amount } }) } };
}

/** Some answers come just as the question expires. */
export function thinkingMs({ random }: World, { expiresAt }: { expiresAt?: string }): number {
  if (expiresAt && random.chance(0.3)) return Math.max(0, Date.parse(expiresAt) - Date.now() + random.below(9) - 6);
  return random.pick([0, 0, 50, 500, 3000]);
}
