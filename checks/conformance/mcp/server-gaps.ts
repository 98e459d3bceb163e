/** A scenario that `serve` does not pass. With a check's id after a slash, its other checks must still pass. */
export const SERVER_GAPS: [reason: string, scenarios: string[]][] = [
  [
    'serve publishes tools, and offers no prompts, completion or logging',
    [
      'prompts-list',
      'prompts-get-simple',
      'prompts-get-with-args',
      'prompts-get-embedded-resource',
      'prompts-get-with-image',
      'input-required-result-non-tool-request',
      'caching/sep-2549-prompts-list-caching-hints',
      'completion-complete',
      'logging-set-level',
      'tools-call-with-logging',
    ],
  ],
  [
    'its only resources are agent cards, with no subscriptions',
    [
      'resources-read-text',
      'resources-read-binary',
      'resources-templates-read',
      'resources-subscribe',
      'resources-unsubscribe',
    ],
  ],
  [
    'a tool asks people, and never asks for sampling or roots',
    [
      'tools-call-sampling',
      'input-required-result-basic-sampling',
      'input-required-result-basic-list-roots',
      'input-required-result-multiple-input-requests',
      'input-required-result-capability-check',
      'server-stateless/sep-2575-server-rejects-undeclared-capability',
    ],
  ],
  [
    'they answer under a fixed key, and every asking has a fresh id',
    ['input-required-result-basic-elicitation', 'input-required-result-ignore-extra-params'],
  ],
  ["it wants a new requestState in each round, and ours is the task's id", ['input-required-result-multi-round']],
  ['a stream cannot be resumed from an event id', ['server-sse-polling']],
  [
    'they need tools that choose to run as tasks, and serve makes a task only of a long wait',
    [
      'tasks-lifecycle',
      'tasks-wire-fields',
      'tasks-request-state-removal',
      'tasks-mrtr-input',
      'tasks-mrtr-composition',
      'tasks-request-headers',
      'tasks-dispatch-and-envelope',
      'tasks-status-notifications',
      'tasks-required-task-error',
      'tasks-capability-negotiation',
    ],
  ],
];
