// A task that waits for a time or for someone else's decision goes on by itself, so it is followed and not answered.
import {
  isInterrupted,
  readQuestions,
  TOOL_EXTENSION,
  type TaskStatus,
  type ToolExtension,
} from '@ferrule/a2a-protocol';

export function waitsByItself({ message }: TaskStatus): boolean {
  const extension = message?.metadata?.[TOOL_EXTENSION] as ToolExtension['status'] | undefined;
  return extension?.waiting !== undefined && readQuestions(message).length === 0;
}

export function asksCaller(status: TaskStatus): boolean {
  return isInterrupted(status.state) && !waitsByItself(status);
}
