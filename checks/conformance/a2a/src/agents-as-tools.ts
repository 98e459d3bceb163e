// Agents of other stacks, used through `remoteAgent` as a program would use them.
import assert from 'node:assert/strict';
import { remoteAgent } from '@ferrule/a2a-client';
import { run, textOf, type Answer, type Question, type Tool } from '@ferrule/core';
import { installPython, startPeer } from './peers.ts';

async function converse(agent: Tool, answer: Answer): Promise<{ questions: Question[]; text: string }> {
  const questions: Question[] = [];
  function onQuestion(question: Question): Answer {
    assert.equal(questions.push(question), 1, `It asked again: ${question.message}`);
    return answer;
  }
  const outcome = await run(agent, { message: 'Go' }, { onQuestion, signal: AbortSignal.timeout(60_000) });
  assert.equal(outcome.type, 'result');
  return { questions, text: textOf(outcome.content) };
}

export interface ForeignAgent {
  name: string;
  /** Of its files in `python/`. */
  program: string;
  requirements: string;
  check(agent: Tool): Promise<void>;
}

export const FOREIGN_AGENTS: ForeignAgent[] = [
  {
    name: 'Google ADK 2.17',
    program: 'adk_agent.py',
    requirements: 'adk-requirements.txt',
    async check(agent) {
      assert.equal((await converse(agent, { action: 'decline' })).text, 'Payments: []');
      const { questions, text } = await converse(agent, { action: 'accept' });
      assert.deepEqual([questions[0]?.kind, questions[0]?.call], ['approval', { tool: 'pay', input: { amount: 5 } }]);
      assert.equal(text, 'Payments: [5]');
    },
  },
  {
    name: 'Python a2a-sdk 0.2.5',
    program: 'old_sdk_agent.py',
    requirements: 'old-sdk-requirements.txt',
    async check(agent) {
      const { questions, text } = await converse(agent, { action: 'accept', value: 'Oslo' });
      assert.deepEqual([questions[0]?.message, text], ['Where?', 'Sunny in Oslo']);
    },
  },
];

export async function worksAsTool(foreign: ForeignAgent): Promise<boolean> {
  const peer = await startPeer(await installPython(foreign.program, foreign.requirements));
  try {
    const agent = await remoteAgent(peer.url);
    await foreign.check(agent).finally(() => agent.close());
    console.log(`${foreign.name} as a tool: passed`);
    return true;
  } catch (error) {
    console.log(`${foreign.name} as a tool: FAILED ${String(error)}`);
    return false;
  } finally {
    await peer.close();
  }
}
