export { canonicalizeCard, type CanonicalForm } from './canonical-card.ts';
export { DEDUPLICATION_EXTENSION, VOLATILE_DEDUPLICATION_EXTENSION } from './card.ts';
export type {
  AgentCard,
  AgentCardSignature,
  AgentExtension,
  AgentInterface,
  AgentSkill,
  OAuthFlow,
  ProtocolVersion,
  SecurityRequirement,
  SecurityScheme,
} from './card.ts';
export { A2AError, type A2AErrorOptions, type ErrorReason } from './error.ts';
export { TaskFold } from './fold.ts';
export type {
  CancelTaskRequest,
  GetTaskRequest,
  ListTaskPushNotificationConfigsRequest,
  ListTaskPushNotificationConfigsResponse,
  ListTasksRequest,
  ListTasksResponse,
  SendMessageRequest,
  SubscribeToTaskRequest,
  TaskPushNotificationConfigRequest,
} from './operations.ts';
export { textOf } from './parts.ts';
export { signCard, verifyCard, type CardSigningKey, type CardTrust } from './signing.ts';
export { canTransition, isInterrupted, isSettled, isTerminal } from './states.ts';
export type {
  Artifact,
  Message,
  Metadata,
  Part,
  Role,
  SendMessageResponse,
  StreamResponse,
  Task,
  TaskArtifactUpdateEvent,
  TaskPushNotificationConfig,
  TaskState,
  TaskStatus,
  TaskStatusUpdateEvent,
} from './types.ts';
export {
  answersPart,
  QUESTIONS_EXTENSION,
  questionsPart,
  readAnswers,
  readQuestions,
  type TaskAnswer,
  type TaskQuestion,
} from './questions.ts';
export {
  toContent,
  TOOL_EXTENSION,
  toPart,
  type ToolExtension,
  type Citation,
  type Content,
  type Json,
} from './tool-extension.ts';
