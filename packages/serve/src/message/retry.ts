// The message with which an operator's retry repeats the request of a failed task.
import type { Message } from '@ferrule/a2a-protocol';

const RETRY_PREFIX = 'retry-of-';

export function retryMessageId(failedTaskId: string): string {
  return RETRY_PREFIX + failedTaskId;
}

export function isRetry({ messageId }: Message): boolean {
  return messageId.startsWith(RETRY_PREFIX);
}
