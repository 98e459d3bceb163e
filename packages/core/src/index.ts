export { requireApproval, resumeApprovals, type ApprovalOptions } from './approval.ts';
export { askUser } from './ask-user.ts';
export { callModel, callTool } from './call.ts';
export { textOf, type Content, type FileContent, type JsonContent, type TextContent } from './content.ts';
export { childContext } from './context.ts';
export { defineTool, type ToolContext, type ToolOptions } from './define-tool.ts';
export { FerruleError, type ErrorCode, type FerruleErrorOptions } from './error.ts';
export type { Json, JsonSchema } from './json.ts';
export type {
  AssistantContent,
  AssistantMessage,
  InvalidToolCall,
  Message,
  Model,
  ModelDelta,
  ModelReply,
  ModelRequest,
  ProviderData,
  ToolCall,
  ToolResult,
  ToolSpec,
  Usage,
} from './model.ts';
export { checkOptionNames } from './options.ts';
export { answersTo, createQuestion } from './question.ts';
export { errorResult } from './result.ts';
export { cancel, run, type CancelOptions, type RunOptions, type RunOutcome } from './run.ts';
export { checkValue, toJsonSchema, type Checked, type Infer, type Schema } from './schema.ts';
export { readState, type Versioned } from './state.ts';
export { stopError, stopReason, type StopReason } from './stop.ts';
export type {
  Answer,
  CallContext,
  Pause,
  Question,
  Result,
  RunEvent,
  SaveOptions,
  Scope,
  Tool,
  ToolSource,
} from './tool.ts';
export { valueOfText } from './typed-text.ts';
