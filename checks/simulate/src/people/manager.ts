// The managers hear of a question through `notify`, and answer it at the inbox of the server that asked.
import type { InboxQuestion, Notice } from '@ferrule/serve';
import { sleep } from '../machine/clock.ts';
import { urlOf } from '../system/deploy.ts';
import type { TreeNode } from '../system/tree.ts';
import type { World } from '../world.ts';
import { decide, thinkingMs } from './decide.ts';
import { http } from './requests.ts';

async function answer(world: World, inbox: string, manager: string, question: InboxQuestion): Promise<void> {
  const { decision, answer: body } = decide(world, world.ledger.tasks.get(question.taskId).job!, question, 'manager');
  const { status } = await http(world, manager, `${inbox}/${question.id}`, body);
  world.ledger.trace(`${manager} gets ${status} for ${question.id}`);
  if (status === 200) decision.verdict = 'taken';
  // A 404 is from a memory store that has restarted, and says nothing of an earlier try.
  else if (status !== 404) decision.verdict = 'refused';
}

async function trespass(world: World, inbox: string, person: string, id: string): Promise<void> {
  const { body } = await http<{ questions: InboxQuestion[] }>(world, person, inbox);
  const { status } = await http(world, person, `${inbox}/${id}`, { action: 'decline' });
  if (status !== 404 || body.questions.some((question) => question.id === id))
    world.ledger.violate('The asker chooses who answers', `${person} saw or answered ${id}, with status ${status}.`);
}

async function attend(world: World, node: TreeNode, { question: { id, expiresAt }, caller }: Notice): Promise<void> {
  const { random } = world;
  const inbox = `${urlOf(node)}/inbox`;
  await sleep(random.pick([5, 100]));
  if (random.chance(0.15)) void trespass(world, inbox, random.pick(['outsider', caller!.id]), id);
  const { body } = await http<{ questions: InboxQuestion[] }>(world, 'mia', inbox);
  const question = body.questions.find((each) => each.id === id);
  if (!question) return void world.notified.delete(id);
  world.withManagers.set(id, question.taskId);
  await sleep(thinkingMs(world, { expiresAt }));
  await world.lunch;
  world.withManagers.delete(id);
  if (random.chance(0.3)) void answer(world, inbox, 'max', question);
  await answer(world, inbox, 'mia', question);
}

/** A notice may come more than once. */
export function manage(world: World, node: TreeNode, notice: Notice): void {
  if (world.notified.has(notice.question.id)) return;
  world.notified.add(notice.question.id);
  void attend(world, node, notice);
}
