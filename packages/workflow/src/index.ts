export type { Flow, MapOptions, StepContext, StepOptions } from './flow.ts';
export { defineWorkflow, type Workflow, type WorkflowOptions } from './workflow.ts';
