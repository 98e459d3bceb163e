export { anthropic, bedrock, gemini, ollama, openai, openaiCompatible } from './adapters.ts';
export { fromAiSdk, type AiSdkModel, type FromAiSdkOptions } from './ai-sdk/from-ai-sdk.ts';
export {
  toAiSdkTools,
  type AiSdkTool,
  type ToAiSdkToolsOptions,
  type AiSdkModelOutput,
  type AiSdkValidation,
} from './ai-sdk/to-ai-sdk-tools.ts';
export { checkTools, type ToolReport } from './check-tools.ts';
export { convertRequest, type Conversion } from './convert.ts';
export { fallback, type FallbackOptions } from './fallback.ts';
export { modelFromName, type ModelFromNameOptions } from './model-from-name.ts';
export type {
  AdapterOptions,
  AwsCredentials,
  BedrockOptions,
  ConversionOptions,
  Dialect,
  ModelLimits,
  ModelSupport,
  Provider,
} from './options.ts';
export { promptedTools } from './prompted/prompted-tools.ts';
