export { requireApproval, resumeApprovals, type ApprovalOptions } from './question/approval.ts';
export { askUser } from './function/ask-user.ts';
export { callModel } from './model/call-model.ts';
export { callTool } from './tool/call-tool.ts';
export { textOf, type Content, type FileContent, type JsonContent, type TextContent } from './data/content.ts';
export { childContext } from './tool/context.ts';
export { defineTool, type ToolContext, type ToolOptions } from './function/define-tool.ts';
export { FerruleError, type ErrorCode, type FerruleErrorOptions } from './error.ts';
export type { Json, JsonSchema } from './data/json.ts';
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
} from './model/model.ts';
export { checkOptionNames } from './options.ts';
export { answersTo, createQuestion } from './question/question.ts';
export { errorResult } from './tool/result.ts';
export { cancel, run, type CancelOptions, type RunOptions, type RunOutcome } from './run/run.ts';
export { checkValue, toJsonSchema, type Checked, type Infer, type Schema } from './schema/schema.ts';
export { readState, type Versioned } from './data/state.ts';
export { stopError, stopReason, untilStopped, type StopReason } from './run/stop.ts';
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
} from './tool/tool.ts';
export { valueOfText } from './schema/typed-text.ts';
