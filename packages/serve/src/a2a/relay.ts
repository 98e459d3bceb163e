import { TOOL_EXTENSION } from '@ferrule/a2a-protocol';
import type { Turn } from '@ferrule/a2a-server';
import type { RunEvent } from '@ferrule/core';

export const RESULT_ARTIFACT = 'result';

/** Each chunk is a stored event, so tokens are gathered for about the time that a reader would not notice. */
const GATHER_MS = 40;

export interface Relay {
  onEvent(this: void, event: RunEvent): void;
  /** Drops the text that is not sent yet, which the result or the question replaces. */
  end(): void;
}

/** Shows a run's events on its task: the tool's own text and progress always, and its inner steps if they are shared. */
export function relay(
  turn: Pick<Turn, 'artifact' | 'status'>,
  options: { streamText: boolean; shareSteps: boolean },
): Relay {
  let text = '';
  let append = false;
  let timer: NodeJS.Timeout | undefined;
  let ended = false;
  // A write that fails also fails the next save or the turn's end, which is where it is handled.
  const ignore = (): void => {};

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!text) return;
    turn.artifact({ artifactId: RESULT_ARTIFACT, parts: [{ text }] }, { append }).catch(ignore);
    [text, append] = ['', true];
  }

  return {
    onEvent(event) {
      if (ended) return;
      const isOwn = event.path?.length === 1;
      if (event.type === 'text-delta' && isOwn && options.streamText) {
        text += event.text;
        timer ??= setTimeout(flush, GATHER_MS);
      } else if (event.type === 'call-start' && event.path?.length === 2) {
        // What a model says before a call is not its answer, so the next text starts the artifact again.
        flush();
        append = false;
      }
      const isStep =
        event.type === 'call-start' || event.type === 'call-end'
          ? !isOwn
          : event.type === 'usage' || event.type === 'progress';
      const ownProgress = event.type === 'progress' && isOwn;
      if (ownProgress || (isStep && options.shareSteps)) {
        turn
          .status(ownProgress ? event.message : undefined, {
            metadata: {
              [TOOL_EXTENSION]: {
                event: 'exception' in event ? { ...event, exception: undefined, error: undefined } : event,
              },
            },
          })
          .catch(ignore);
      }
    },
    end() {
      ended = true;
      clearTimeout(timer);
    },
  };
}
