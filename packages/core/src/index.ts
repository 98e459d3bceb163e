export { requireApproval, resumeApprovals } from './approval/approval.ts';
export type { ApprovalOptions } from './approval/options.ts';
export { askUser } from './function/ask-user.ts';
export { callModel } from './model/call-model.ts';
export { callTool } from './tool/call-tool.ts';
export {
  textOf,
  type Citation,
  type Content,
  type FileContent,
  type JsonContent,
  type TextContent,
} from './data/content.ts';
export { childContext, scopeOf } from './tool/context.ts';
export { defineTool } from './function/define-tool.ts';
export type { ToolContext, ToolOptions, WithApp } from './function/options.ts';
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
export type { Address } from './question/address.ts';
export { answersTo } from './question/answers.ts';
export type { Asked } from './question/ask.ts';
export { createQuestion, type Answer, type Question } from './question/question.ts';
export type { Clock } from './run/clock.ts';
export type { CallRequest, ToolMiddleware } from './scheduler/child.ts';
export { errorResult } from './tool/result.ts';
export { cancel, run, type CancelOptions, type RunHost, type RunOptions, type RunOutcome } from './run/run.ts';
export { checkValue, toJsonSchema, type Checked, type Infer, type Schema } from './schema/schema.ts';
export { readState, type Versioned } from './data/state.ts';
export { stopError, stopReason, untilStopped, type StopReason } from './run/stop.ts';
export type {
  App,
  CallContext,
  Pause,
  Result,
  RunEvent,
  RunSettings,
  SaveOptions,
  Scope,
  Tool,
  ToolChanges,
  ToolSource,
} from './tool/tool.ts';
export { valueOfText } from './schema/typed-text.ts';
export type {
  AnswerOf,
  InputOf,
  OutputOf,
  TypedTool,
  CheckReturn,
  CouldBe,
  FieldsCouldBe,
  Fitting,
  Given,
  OrJson,
  OutputSchema,
  PlainValue,
  Scalar,
  Taken,
  ValueOf,
  Widened,
} from './function/types.ts';
export { invoke } from './run/invoke.ts';
export { repairInput } from './schema/repair.ts';
