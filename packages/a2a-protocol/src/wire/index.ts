// What a binding needs: names, error forms and the translators for older versions.
export { isStreaming, type Operations } from '../operations.ts';
export type { Operation, Params, Result, StreamingOperation, UnaryOperation } from '../operations.ts';
export { TASK_STATES } from '../states.ts';
export { parseArtifact, parseParams, parseParts } from '../validate.ts';
export { readCard, readVersion, writeCardForAll } from './cards.ts';
export {
  ERROR_DOMAIN,
  ERROR_INFO,
  errorCodes,
  readError,
  writeJsonRpcError,
  writeRestError,
  type ErrorCodes,
} from './errors.ts';
export { fieldsOf, isFields, type Fields } from './loose.ts';
export { OPERATIONS, restPath, type OperationNames } from './methods.ts';
export { readEvent } from './read.ts';
export { readLegacyParams, readResult, writeLegacyParams, writeLegacyResult } from './requests.ts';
export {
  createAprilEventWriter,
  createVersion01EventWriter,
  writeEvent,
  writeTask,
  type LegacyStyle,
} from './write.ts';
export { parseWireJson } from './parse-json.ts';
