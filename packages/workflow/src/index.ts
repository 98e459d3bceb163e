export type { Flow, MapOptions, StepContext, StepOptions, AnswerTo, AppScope } from './flow.ts';
export { defineWorkflow, type Workflow, type WorkflowOptions, type WorkflowInput } from './workflow.ts';
