// What the other Ferrule packages are built from. Programs have no need of it.
export { exactNumber, LONG_INTEGER, parseExactJson } from './data/exact-json.ts';
export { immutable, PagedList } from './data/immutable.ts';
export { copyOf, isObject, sameJson, withoutUndefined } from './data/json.ts';
export { FETCH_IDLE_MS, patientDispatcher } from './dispatcher.ts';
export { hasCode, messageOf } from './error.ts';
export { effectiveInput, invalidArguments } from './function/define-tool.ts';
export { toOutcome } from './function/play.ts';
export { addUsage } from './model/usage.ts';
export { checkFormerNames } from './options.ts';
export { answersFor } from './question/answers.ts';
export { holdToSchema, toQuestion } from './question/ask.ts';
export { LONGEST_TIMER_MS, nowOf } from './run/clock.ts';
export { invokeTool } from './run/invoke.ts';
export { afterCancelling, cancelChildren } from './scheduler/cancel-children.ts';
export { toOwedCancel, type Child, type ChildEnd, type ChildState, type OwedCancel } from './scheduler/child.ts';
export { CallScheduler, type Parent } from './scheduler/scheduler.ts';
export { repairSchema } from './schema/repair-schema.ts';
export { fateOf, hasBegun } from './tool/begun.ts';
