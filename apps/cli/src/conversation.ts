import { A2AClientError, type A2AClient, type MessageInput } from '@ferrule/a2a-client';
import {
  answersPart,
  isTerminal,
  readQuestions,
  textOf,
  type Part,
  type StreamResponse,
  type Task,
} from '@ferrule/a2a-protocol';
import type { Question } from '@ferrule/core';
import { askPerson, oneLine, type ReadLine } from '@ferrule/terminal';
import { eventsOf, throughWaits } from './follow.ts';
import { note, print, printJson, type JsonFlag } from './output.ts';
import { stateName, TaskView } from './task-view.ts';
import { asksCaller, waitsByItself } from './waiting.ts';

/** The person has left, at a prompt. */
class EndOfInput extends Error {}

/** A person's chat with one agent, in one context. */
export class Conversation {
  /** Whether one of its tasks failed or was rejected. */
  hasFailed = false;
  readonly #client: A2AClient;
  readonly #signal: AbortSignal;
  readonly #readLine: (prompt: string) => Promise<string>;
  readonly #json: boolean;
  #contextId?: string;
  #task?: Task;

  constructor(client: A2AClient, readLine: ReadLine, { signal, json = false }: JsonFlag & { signal: AbortSignal }) {
    this.#client = client;
    this.#json = json;
    this.#signal = signal;
    this.#readLine = async (prompt) => (await readLine(prompt)) ?? Promise.reject(new EndOfInput());
  }

  /** Goes on until the input ends. Only Ctrl-C during work cancels a task; any other way of leaving keeps it. */
  async run(taskId: string | undefined): Promise<void> {
    try {
      if (taskId) await this.#carryOn(this.#shown(await this.#client.getTask(taskId)));
      // A program could not tell whether its first line is a message or the reply to this offer.
      else if (!this.#json) await this.#offerOpenTask();
      for (;;) await this.#say(await this.#readLine('> '));
    } catch (error) {
      if (!(error instanceof EndOfInput) && !this.#signal.aborted) throw error;
      const task = this.#task;
      if (!task || isTerminal(task.status.state)) return;
      if (error instanceof EndOfInput || this.#signal.reason === 'shutdown' || waitsByItself(task.status))
        note(`\nThe task waits. Chat again to pick it up (--task ${task.id}).`);
      else note(`\nThe task is ${stateName(this.#shown(await this.#client.cancelTask(task.id)).status.state)}.`);
    }
  }

  #shown(task: Task): Task {
    if (this.#json) printJson({ task }, 0);
    return task;
  }

  async #say(line: string): Promise<void> {
    const text = line.trim();
    if (text) await this.#carryOn(await this.#send({ parts: [{ text }], contextId: this.#contextId }));
  }

  async #offerOpenTask(): Promise<void> {
    // Older agents cannot list their tasks.
    const listed = await this.#client.listTasks({ pageSize: 20 }).catch(() => undefined);
    const task = listed?.tasks.find(({ status }) => !isTerminal(status.state));
    if (!task) return;
    note(`A task is still open (${stateName(task.status.state)}): "${oneLine(textOf(task.history?.[0]?.parts), 80)}"`);
    const reply = (await this.#readLine('Pick it up? (Y/n): ')).trim();
    // Anything else is a new message. Taken as a yes, the answers meant for it would go to the old task.
    if (/^(y|yes|)$/i.test(reply)) await this.#carryOn(task);
    else if (!/^no?$/i.test(reply)) await this.#say(reply);
  }

  async #follow(events: AsyncIterable<StreamResponse>): Promise<Task | undefined> {
    const view = new TaskView({ json: this.#json, waitHint: 'Ctrl-C leaves it waiting.' });
    try {
      for await (const event of events) {
        view.show(event);
        this.#task = view.task;
        this.#contextId = (view.task ?? event.message)?.contextId;
        if (event.statusUpdate && asksCaller(event.statusUpdate.status)) break;
      }
      return view.task;
    } finally {
      view.settle();
    }
  }

  /** A refusal is the person's to correct, so it does not end the chat. */
  async #send(message: MessageInput): Promise<Task | undefined> {
    try {
      return await this.#follow(
        throughWaits(this.#client, this.#client.stream(message, { signal: this.#signal }), this.#signal),
      );
    } catch (error) {
      if (!(error instanceof A2AClientError) || error.outcome !== 'refused') throw error;
      note(error.message);
      return message.taskId ? this.#shown(await this.#client.getTask(message.taskId)) : undefined;
    }
  }

  async #answer({ status }: Task): Promise<Part> {
    const [question] = readQuestions(status.message);
    if (question) return answersPart({ [question.id]: await askPerson(question as Question, this.#readLine) });
    (this.#json ? note : print)(textOf(status.message?.parts) || 'The agent needs more input.');
    return { text: await this.#readLine('? ') };
  }

  async #carryOn(start: Task | undefined): Promise<void> {
    let task = start;
    while (task && !isTerminal(task.status.state)) {
      [this.#task, this.#contextId] = [task, task.contextId];
      task = asksCaller(task.status)
        ? await this.#send({ taskId: task.id, contextId: task.contextId, parts: [await this.#answer(task)] })
        : await this.#follow(eventsOf(this.#client, task.id, this.#signal, task.status));
    }
    this.#task = task;
    if (!task || task.status.state === 'TASK_STATE_COMPLETED') return;
    note(`The task ended as ${stateName(task.status.state)}.`);
    if (task.status.state !== 'TASK_STATE_CANCELED') this.hasFailed = true;
  }
}
