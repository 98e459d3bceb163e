// A customer double-clicks, presses old buttons, cancels at the worst moment, and tries again after a failure.
import type { A2AClient, MessageInput } from '@ferrule/a2a-client';
import { answersPart, isTerminal, readQuestions, type Task, type TaskQuestion } from '@ferrule/a2a-protocol';
import { LONG_NOTE_BYTES } from '../guarantees/a-save-costs-what-changed.ts';
import { answersWrittenOff } from '../ledger/excuses.ts';
import { SECOND, sleep } from '../machine/clock.ts';
import { urlOf } from '../system/deploy.ts';
import { PRIVATE } from '../system/marks.ts';
import type { World } from '../world.ts';
import { decide, thinkingMs } from './decide.ts';
import { http, insist } from './requests.ts';

const MAX_RESTARTS = 2;

export class Job {
  readonly #world: World;
  readonly #client: A2AClient;
  readonly #name: string;
  readonly #contextId = crypto.randomUUID();
  /** The answers that were taken, by their question's id. */
  readonly #answered = new Map<string, MessageInput>();

  constructor(world: World, client: A2AClient, customer: string) {
    const { ledger, root } = world;
    this.#world = world;
    this.#client = client;
    this.#name = `job-${ledger.all('requested').length}`;
    ledger.add({ type: 'requested', job: this.#name, node: root, customer });
  }

  async play(): Promise<void> {
    let taskId = await this.#request();
    for (let restarts = 0; taskId; restarts++) {
      if (this.#world.random.chance(0.1)) void this.#cancel(taskId, 10 * SECOND);
      await this.#attend(taskId);
      taskId = restarts < MAX_RESTARTS ? await this.#restart(taskId) : undefined;
    }
  }

  async #send(message: MessageInput): Promise<Task | undefined> {
    const configuration = { returnImmediately: true, historyLength: 0 };
    return (await insist(() => this.#client.send({ message, configuration })))?.task;
  }

  async #request(): Promise<string | undefined> {
    const { random, ledger } = this.#world;
    const note = PRIVATE.padEnd(random.chance(0.05) ? LONG_NOTE_BYTES : 0, '. ');
    const parts = [{ data: { job: this.#name, note } }];
    const message = { messageId: crypto.randomUUID(), contextId: this.#contextId, parts };
    const [task, copy = task] = await Promise.all([
      this.#send(message),
      random.chance(0.1) ? this.#send(message) : undefined,
    ]);
    if (!task || task.id !== copy?.id) ledger.violate('No silent repeat', `${this.#name} did not get one task.`);
    return task?.id;
  }

  /** After a failure or a cancel the customer may ask again, or an operator may retry. */
  async #restart(taskId: string): Promise<string | undefined> {
    const world = this.#world;
    const { ledger, random, root } = world;
    const { state } = ledger.tasks.get(taskId);
    if (state === 'TASK_STATE_COMPLETED') return undefined;
    await world.lunch;
    const about = { job: this.#name, node: root };
    if (root.kind === 'agent' && random.chance(0.6)) {
      ledger.add({ type: 'followed up', ...about });
      return this.#request();
    }
    if (state !== 'TASK_STATE_FAILED' || random.chance(0.3)) return undefined;
    ledger.add({ type: 'retried', ...about });
    const { status, body } = await http<{ id: string }>(world, 'oli', `${urlOf(root)}/admin/tasks/${taskId}/retry`, {});
    return status < 300 ? body.id : undefined;
  }

  async #cancel(taskId: string, withinMs: number): Promise<void> {
    const { ledger, random, root } = this.#world;
    await sleep(random.below(withinMs));
    if (isTerminal(ledger.tasks.get(taskId).state)) return;
    ledger.add({ type: 'cancelled', job: this.#name, node: root });
    await insist(() => this.#client.cancelTask(taskId));
  }

  async #attend(taskId: string): Promise<void> {
    const world = this.#world;
    const stored = world.ledger.tasks.get(taskId);
    while (!isTerminal(stored.state)) {
      if (stored.state !== 'TASK_STATE_INPUT_REQUIRED') {
        await world.ledger.tasks.nextStatus(taskId);
        continue;
      }
      const task = await insist(() => this.#client.getTask({ id: taskId, historyLength: 0 }));
      const questions = task?.status.state === 'TASK_STATE_INPUT_REQUIRED' ? readQuestions(task.status.message) : [];
      const isTaken = questions.length > 0 && (await this.#answer(taskId, world.random.pick(questions)));
      if (!isTaken) await sleep(SECOND);
    }
  }

  async #answer(taskId: string, question: TaskQuestion): Promise<boolean> {
    const world = this.#world;
    const { ledger, random } = world;
    const call = { job: this.#name, node: ledger.nodeNamed(question.message) };
    if (this.#answered.delete(question.id) && answersWrittenOff(ledger, call).length === 0)
      ledger.violate('Questions survive', `${this.#name}: "${question.message}" came back after it was answered.`);
    await sleep(thinkingMs(world, question));
    await world.lunch;
    if (this.#answered.size > 0 && random.chance(0.1)) await this.#replayOldAnswer();
    if (random.chance(0.04)) void this.#cancel(taskId, 50);
    const tries = Array.from({ length: random.chance(0.15) ? 2 : 1 }, () => this.#decideAndSend(taskId, question));
    return (await Promise.all(tries)).includes(true);
  }

  async #decideAndSend(taskId: string, question: TaskQuestion): Promise<boolean> {
    const { decision, answer } = decide(this.#world, this.#name, question, 'caller');
    const message = { messageId: crypto.randomUUID(), taskId, parts: [answersPart({ [question.id]: answer })] };
    const isTaken = (await this.#send(message)) !== undefined;
    decision.verdict = isTaken ? 'taken' : 'refused';
    this.#world.ledger.trace(`the answer to ${question.id} is ${decision.verdict}`);
    if (isTaken) this.#answered.set(question.id, message);
    return isTaken;
  }

  async #replayOldAnswer(): Promise<void> {
    const { ledger, random } = this.#world;
    const old = random.pick([...this.#answered.values()]);
    if (await this.#send({ ...old, messageId: crypto.randomUUID() }))
      ledger.violate('One answer, one question', `${this.#name}: a stale answer was taken.`);
  }
}
