export { readMcpConfig, type McpConfig, type McpConfigInput, type McpConfigOptions } from './config/read.ts';
export { createMcpHost } from './host.ts';
export type { McpLimits } from './limits.ts';
export type {
  McpDecision,
  McpHostOptions,
  McpInProcessServer,
  McpOAuthOptions,
  McpPolicy,
  McpPolicyRequest,
  McpRemoteServer,
  McpSamplingOptions,
  McpServerConfig,
  McpScopedStdioServer,
  McpStdioServer,
  McpCommonServerConfig,
  McpLog,
  McpServerObject,
  McpSignInOptions,
} from './options.ts';
export { fileStore, type McpStore } from './store.ts';
export type {
  McpEvent,
  McpHost,
  McpListOptions,
  McpPrompt,
  McpRequestOptions,
  McpResource,
  McpResourceTemplate,
  McpRoot,
  McpServerStatus,
  McpSkill,
  McpTool,
  McpListed,
  McpLogLevel,
  McpTemplateVariables,
} from './types.ts';
