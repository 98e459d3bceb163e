import { randomUUID } from 'node:crypto';
import type { Message, TaskState } from '@ferrule/a2a-protocol';
import { parseArtifact, parseParts } from '@ferrule/a2a-protocol/wire';
import { stamp, type LogEntry } from '../log.ts';
import type { TaskRecord, TaskWrite } from '../store/contract.ts';
import type { LogSummary } from '../summary.ts';
import type { ArtifactOptions, EventOptions, TurnContent } from './turn.ts';

const UNREAD_MESSAGE = 'urn:ferrule:a2a:unread-message';

type TaskIds = Pick<TaskRecord, 'id' | 'contextId'>;

/** A new status, as an event of the log and as the task's row holds it. */
export interface StatusChange {
  event: string;
  status: TaskWrite['status'];
  /** The task's whole answer is this status's message. */
  direct?: true;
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
  return { event: JSON.stringify(entry), status: row, direct };
}

/** The same ending, which also says that no turn will read the caller's last message. */
export function withUnreadMessage({ event, status }: StatusChange): StatusChange {
  const { statusUpdate, ...entry } = JSON.parse(event) as LogEntry;
  const metadata = { ...statusUpdate?.metadata, [UNREAD_MESSAGE]: true };
  return { event: JSON.stringify({ ...entry, statusUpdate: { ...statusUpdate, metadata } }), status };
}

/** Knows which artifacts exist and which are sealed, so that every event is one that any client can fold. */
export class ArtifactLedger {
  /** Whether each artifact of this turn is sealed. */
  readonly #own = new Map<string, boolean>();
  readonly #earlier: LogSummary | undefined;

  constructor(earlier?: LogSummary) {
    this.#earlier = earlier;
  }

  event(given: { artifactId?: string }, options: ArtifactOptions = {}): string {
    if (options.append && given.artifactId === undefined) throw new TypeError('To append, give an `artifactId`.');
    const artifact = checked(
      parseArtifact,
      given.artifactId === undefined ? { ...given, artifactId: randomUUID() } : given,
    );
    const sealedInThisTurn = this.#own.get(artifact.artifactId);
    const isSealed = sealedInThisTurn ?? this.#earlier?.isSealed(artifact.artifactId);
    // What an earlier turn sealed may be replaced, but not added to.
    if (sealedInThisTurn || (isSealed && options.append)) {
      throw new TypeError(`The artifact "${artifact.artifactId}" already had its last chunk.`);
    }
    const append = (options.append && isSealed === false) || undefined;
    const lastChunk = options.lastChunk || undefined;
    const entry: LogEntry = { artifactUpdate: { artifact, append, lastChunk, metadata: options.metadata } };
    const event = JSON.stringify(entry);
    this.#own.set(artifact.artifactId, !!lastChunk);
    return event;
  }
}
