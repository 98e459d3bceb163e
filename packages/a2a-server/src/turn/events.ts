import { randomUUID } from 'node:crypto';
import type { Message, TaskState } from '@ferrule/a2a-protocol';
import { parseArtifact, parseParts } from '@ferrule/a2a-protocol/wire';
import { readEntry, stamp, type LogEntry } from '../log.ts';
import type { TaskRecord, TaskWrite } from '../store/contract.ts';
import type { ArtifactOptions, EventOptions, TurnContent } from './turn.ts';

type TaskIds = Pick<TaskRecord, 'id' | 'contextId'>;

/** A new status, as an event of the log and as the task's row holds it. */
export interface StatusChange {
  event: string;
  status: TaskWrite['status'];
}

/** A handler's mistake is not the caller's, so it must not travel as an A2AError. */
function checked<T>(parse: (value: unknown) => T, value: unknown): T {
  try {
    return parse(value);
  } catch (error) {
    throw new TypeError((error as Error).message);
  }
}

function messageOf(task: TaskIds, content: TurnContent): Message {
  const given = typeof content === 'string' ? undefined : Array.isArray(content) ? { parts: content } : content;
  const parts = given ? checked(parseParts, given.parts) : [{ text: content as string }];
  return { messageId: randomUUID(), ...given, role: 'ROLE_AGENT', parts, taskId: task.id, contextId: task.contextId };
}

export function statusChange(
  task: TaskIds,
  state: TaskState,
  content?: TurnContent,
  { metadata, direct }: EventOptions & Pick<LogEntry, 'direct'> = {},
): StatusChange {
  const { status, row } = stamp(state, content === undefined ? undefined : messageOf(task, content));
  const entry: LogEntry = { statusUpdate: { status, metadata }, direct };
  return { event: JSON.stringify(entry), status: row };
}

/** Knows which artifacts exist and which are sealed, so that every event is one that any client can fold. */
export class ArtifactLedger {
  readonly #known = new Map<string, 'open' | 'sealed' | 'sealed-earlier'>();

  constructor(log: string[] = []) {
    for (const text of log) {
      const update = readEntry(text).artifactUpdate;
      if (update) this.#known.set(update.artifact.artifactId, update.lastChunk ? 'sealed-earlier' : 'open');
    }
  }

  event(given: { artifactId?: string }, options: ArtifactOptions = {}): string {
    if (options.append && given.artifactId === undefined) throw new TypeError('To append, give an `artifactId`.');
    const artifact = checked(
      parseArtifact,
      given.artifactId === undefined ? { ...given, artifactId: randomUUID() } : given,
    );
    const known = this.#known.get(artifact.artifactId);
    if (known === 'sealed' || (known === 'sealed-earlier' && options.append)) {
      throw new TypeError(`The artifact "${artifact.artifactId}" already had its last chunk.`);
    }
    const append = (options.append && known === 'open') || undefined;
    const lastChunk = options.lastChunk || undefined;
    const entry: LogEntry = { artifactUpdate: { artifact, append, lastChunk, metadata: options.metadata } };
    const event = JSON.stringify(entry);
    this.#known.set(artifact.artifactId, lastChunk ? 'sealed' : 'open');
    return event;
  }
}
