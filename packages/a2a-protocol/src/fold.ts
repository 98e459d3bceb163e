import { canTransition, isSettled } from './states.ts';
import type {
  Artifact,
  Message,
  StreamResponse,
  Task,
  TaskArtifactUpdateEvent,
  TaskStatusUpdateEvent,
} from './types.ts';

/**
 * Folds events into a task, each in time proportional to its own size. It never changes an event.
 * `task` is changed in place by later events: copy it to keep a moment.
 */
export class TaskFold {
  task: Task | undefined;
  #positions: Map<string, number> | undefined;

  constructor(task?: Task) {
    if (task) this.apply({ task });
  }

  apply({ task, message, statusUpdate, artifactUpdate }: StreamResponse): void {
    if (task) this.#replace(task);
    else if (statusUpdate) this.#setStatus(statusUpdate);
    else if (artifactUpdate) this.#addChunk(artifactUpdate);
    else if (message && this.task) remember(this.task, message);
  }

  #replace(task: Task): void {
    this.task = { ...task };
    if (task.history) this.task.history = [...task.history];
    if (task.artifacts) this.task.artifacts = task.artifacts.map(copy);
    this.#positions = undefined;
  }

  /** Some servers send updates with no task before them. */
  #taskOf({ taskId, contextId }: { taskId: string; contextId: string }): Task {
    return (this.task ??= { id: taskId, contextId, status: { state: 'TASK_STATE_SUBMITTED' } });
  }

  #setStatus(update: TaskStatusUpdateEvent): void {
    const task = this.#taskOf(update);
    const { status, metadata } = update;
    if (!canTransition(task.status.state, status.state)) return;
    task.status = status;
    if (status.message) remember(task, status.message);
    // Metadata of progress is about the moment; that of an ending must also reach callers who do not stream.
    if (metadata && isSettled(status.state)) task.metadata = { ...task.metadata, ...metadata };
  }

  #addChunk(update: TaskArtifactUpdateEvent): void {
    const artifacts = (this.#taskOf(update).artifacts ??= []);
    const positions = (this.#positions ??= new Map(artifacts.map(({ artifactId }, index) => [artifactId, index])));
    const chunk = update.artifact;
    const position = positions.get(chunk.artifactId) ?? artifacts.length;
    const artifact = artifacts[position];
    if (!artifact || !update.append) {
      positions.set(chunk.artifactId, position);
      artifacts[position] = copy(chunk);
      return;
    }
    for (const part of chunk.parts) artifact.parts.push(part);
    if (chunk.name) artifact.name = chunk.name;
    if (chunk.description) artifact.description = chunk.description;
    if (chunk.extensions) artifact.extensions = chunk.extensions;
    if (chunk.metadata) artifact.metadata = { ...artifact.metadata, ...chunk.metadata };
  }
}

function copy(artifact: Artifact): Artifact {
  return { ...artifact, parts: [...artifact.parts] };
}

function remember(task: Task, message: Message): void {
  const history = (task.history ??= []);
  if (history.at(-1)?.messageId !== message.messageId) history.push(message);
}
