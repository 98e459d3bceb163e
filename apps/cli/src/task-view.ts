import {
  isInterrupted,
  TaskFold,
  toContent,
  TOOL_EXTENSION,
  type Artifact,
  type Part,
  type StreamResponse,
  type Task,
  type TaskState,
  type TaskStatus,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { RunEvent } from '@ferrule/core';
import { createTree, oneLine, printable } from '@ferrule/terminal';
import { note, print, printJson, type JsonFlag } from './output.ts';
import { waitsByItself } from './waiting.ts';

export function stateName(state: TaskState): string {
  return state.replace('TASK_STATE_', '').toLowerCase().replace('_', '-');
}

function textOfPart({ text, data, url, raw, filename, mediaType }: Part): string {
  if (text !== undefined) return text;
  if (data !== undefined) return `${JSON.stringify(data, undefined, 2)}\n`;
  return `[file ${[filename, mediaType, url ?? `${Buffer.byteLength(raw ?? '', 'base64')} bytes`].filter(Boolean).join(', ')}]\n`;
}

function textOfParts(parts: Part[] = []): string {
  return parts.map(textOfPart).join('');
}

/** A line for each source that the parts cite. */
function sourcesOf(parts: Part[]): string[] {
  const citations = parts
    .map(toContent)
    .flatMap((content) => (content.type === 'text' ? (content.citations ?? []) : []));
  return citations.map(({ title, url, source, page }) => {
    const names = new Set([title, url ?? source, page && `page ${page}`].filter(Boolean));
    return oneLine([...names].join(', '), 300);
  });
}

/** Shows a task's events as they come: its text on stdout, and its steps and progress on stderr. Or each as a line of JSON. */
export class TaskView {
  readonly #fold = new TaskFold();
  readonly #shown = new Map<string, string>();
  readonly #cited = new Set<string>();
  readonly #tree = createTree();
  readonly #json: boolean;
  readonly #waitHint: string | undefined;
  /** What was last said of a wait, so that it is said once. */
  #waitText?: string;
  #lineIsOpen = false;
  #lastArtifact?: string;

  constructor({ json = false, waitHint }: JsonFlag & { waitHint?: string } = {}) {
    this.#waitHint = waitHint;
    this.#json = json;
  }

  get task(): Task | undefined {
    return this.#fold.task;
  }

  show(event: StreamResponse): void {
    this.#fold.apply(event);
    if (this.#json) return printJson(event, 0);
    const { task, message, statusUpdate, artifactUpdate } = event;
    const step = (statusUpdate?.metadata?.[TOOL_EXTENSION] as ToolExtension['status'] | undefined)?.event;
    for (const artifact of task?.artifacts ?? []) this.#showArtifact(artifact, false);
    if (artifactUpdate) this.#showArtifact(artifactUpdate.artifact, artifactUpdate.append);
    this.#showSources(event);
    if (step || artifactUpdate) this.#waitText = undefined;
    if (message) print(textOfParts(message.parts));
    this.#showProgress(statusUpdate?.status ?? task?.status, step as RunEvent | undefined);
  }

  #showProgress(status: TaskStatus | undefined, step: RunEvent | undefined): void {
    if (status && waitsByItself(status)) {
      this.#showWait(textOfParts(status.message?.parts));
    } else if (step && !status?.message) {
      this.#closeLine();
      this.#tree.onEvent(step);
    } else if (status?.message && !isInterrupted(status.state)) {
      this.settle();
      (status.state === 'TASK_STATE_COMPLETED' ? print : note)(textOfParts(status.message.parts));
    }
  }

  /** Ends the line and the tree, so that something else can be written. */
  settle(): void {
    this.#closeLine();
    this.#tree.settle();
  }

  #showWait(text: string): void {
    if (text === this.#waitText) return;
    this.#waitText = text;
    this.settle();
    note([oneLine(text, 500), this.#waitHint].filter(Boolean).join(' '));
  }

  #showSources({ task, artifactUpdate }: StreamResponse): void {
    const artifacts = artifactUpdate ? [artifactUpdate.artifact] : (task?.artifacts ?? []);
    for (const source of sourcesOf(artifacts.flatMap(({ parts }) => parts))) {
      if (!source || this.#cited.has(source)) continue;
      this.#cited.add(source);
      this.settle();
      note(`Source: ${source}`);
    }
  }

  #closeLine(): void {
    if (this.#lineIsOpen) process.stdout.write('\n');
    this.#lineIsOpen = false;
  }

  /** An artifact is often replaced by its own full text, of which only the rest is new. */
  #showArtifact({ artifactId, parts }: Artifact, append: boolean | undefined): void {
    const [before, text] = [this.#shown.get(artifactId) ?? '', textOfParts(parts)];
    const continues = append || text.startsWith(before);
    const fresh = !append && continues ? text.slice(before.length) : text;
    this.#shown.set(artifactId, append ? before + text : text);
    if (!fresh) return;
    this.#tree.settle();
    if (!continues || artifactId !== this.#lastArtifact) this.#closeLine();
    process.stdout.write(printable(fresh));
    [this.#lineIsOpen, this.#lastArtifact] = [!fresh.endsWith('\n'), artifactId];
  }
}
