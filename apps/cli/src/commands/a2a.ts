import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { connect } from '@ferrule/a2a-client';
import {
  isInterrupted,
  isSettled,
  textOf,
  type Part,
  type StreamResponse,
  type Task,
  type TaskState,
} from '@ferrule/a2a-protocol';
import type { Json } from '@ferrule/core';
import { oneLine } from '@ferrule/terminal';
import mime from 'mime';
import { connectOptions, usageError, type AccessFlags } from '../arguments.ts';
import { eventsOf } from '../follow.ts';
import { EXIT, interruption, note, print, printJson, report, type JsonFlag } from '../output.ts';
import { stateName, TaskView } from '../task-view.ts';
import { asksCaller, waitsByItself } from '../waiting.ts';

type Flags = AccessFlags & JsonFlag;

function setExitCode(task: Task | undefined): void {
  const state = task?.status.state;
  if (state && isSettled(state) && !isInterrupted(state) && state !== 'TASK_STATE_COMPLETED')
    process.exitCode = EXIT.failed;
}

/** Someone else's decision may take days, so `send` returns then too. */
async function* untilInterrupted(events: AsyncIterable<StreamResponse>): AsyncGenerator<StreamResponse, void> {
  for await (const event of events) {
    yield event;
    if (event.statusUpdate && isInterrupted(event.statusUpdate.status.state)) return;
  }
}

async function show(url: string, events: AsyncIterable<StreamResponse> | StreamResponse[]): Promise<void> {
  const view = new TaskView();
  for await (const event of events) view.show(event);
  view.settle();
  const { task } = view;
  if (!task) return;
  if (asksCaller(task.status)) print(textOf(task.status.message?.parts));
  note(`Task ${task.id} is ${stateName(task.status.state)}.`);
  if (waitsByItself(task.status)) note(`Follow it with: ferrule a2a watch ${url} ${task.id}`);
  if (asksCaller(task.status)) note(`Answer with: ferrule a2a send ${url} --task ${task.id} '…'`);
  setExitCode(task);
}

export async function card(url: string, flags: Flags): Promise<void> {
  const { card: found } = await connect(url, connectOptions(flags));
  const features = Object.entries(found.capabilities).flatMap(([name, value]) => (value === true ? [name] : []));
  report(flags, found, () => [
    `${found.name} ${found.version}\n${found.description}\n`,
    ...found.supportedInterfaces.map(
      (each) => `Interface  ${each.protocolBinding} ${each.protocolVersion} at ${each.url}`,
    ),
    `Features   ${features.join(', ') || 'none'}`,
    `Sign-in    ${Object.keys(found.securitySchemes ?? {}).join(', ') || 'none'}`,
    ...found.skills.map((skill) => `Skill      ${skill.id}: ${oneLine(skill.description, 200)}`),
  ]);
}

export async function send(
  url: string,
  words: string[],
  flags: Flags & { task?: string; context?: string; data?: Json; file?: string[]; wait: boolean },
): Promise<void> {
  const parts: Part[] = [
    ...(words.length > 0 ? [{ text: words.join(' ') }] : []),
    ...(flags.data === undefined ? [] : [{ data: flags.data }]),
  ];
  for (const path of flags.file ?? []) {
    if ((await stat(path)).isDirectory()) throw usageError(`${path} is a folder. --file takes a file.`);
    parts.push({
      raw: await readFile(path, 'base64'),
      filename: basename(path),
      mediaType: mime.getType(path) ?? 'application/octet-stream',
    });
  }
  if (parts.length === 0) throw usageError('There is nothing to send. Give a message, --data or --file.');
  const client = await connect(url, connectOptions(flags));
  const message = { parts, taskId: flags.task, contextId: flags.context };
  if (flags.wait && !flags.json) return show(url, untilInterrupted(client.stream(message)));
  const reply = await client.send({ message, configuration: { returnImmediately: !flags.wait } });
  if (!flags.json) return show(url, [reply]);
  printJson(reply);
  setExitCode(reply.task);
}

export async function tasks(
  url: string,
  flags: Flags & { state?: string; context?: string; limit: number },
): Promise<void> {
  const client = await connect(url, connectOptions(flags));
  const status = flags.state && (`TASK_STATE_${flags.state.toUpperCase().replace('-', '_')}` as TaskState);
  const found: Task[] = [];
  let pageToken: string | undefined;
  while (pageToken !== '' && found.length < flags.limit) {
    const page = await client.listTasks({
      status: status || undefined,
      contextId: flags.context,
      pageSize: Math.min(100, flags.limit - found.length),
      pageToken,
    });
    found.push(...page.tasks);
    pageToken = page.tasks.length > 0 ? page.nextPageToken : '';
  }
  const row = ({ id, status: { state, timestamp = '' }, history }: Task): string =>
    [id, stateName(state).padEnd(14), timestamp, oneLine(textOf(history?.[0]?.parts), 50)].join('  ');
  report(flags, found, () => (found.length > 0 ? found.map(row) : ['No tasks.']));
}

export async function watch(url: string, id: string, flags: Flags): Promise<void> {
  const events = eventsOf(await connect(url, connectOptions(flags)), id, interruption());
  if (!flags.json) return show(url, events);
  const view = new TaskView(flags);
  for await (const event of events) view.show(event);
  setExitCode(view.task);
}

export async function cancel(url: string, id: string, flags: Flags): Promise<void> {
  const task = await (await connect(url, connectOptions(flags))).cancelTask(id);
  report(flags, task, () => [`Task ${task.id} is ${stateName(task.status.state)}.`]);
}
