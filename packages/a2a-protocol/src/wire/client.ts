// The part of `wire` that a client needs. It leaves out the checks of requests, whose library is slow to load.
export { OPERATIONS, restPath } from './methods.ts';
export { readCard, readVersion } from './cards.ts';
export { readError } from './errors.ts';
export { fieldsOf, isFields } from './loose.ts';
export { parseWireJson } from './parse-json.ts';
export { readEvent } from './read.ts';
export { readResult, writeLegacyParams } from './requests.ts';
