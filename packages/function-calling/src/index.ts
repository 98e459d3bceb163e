export { anthropic, bedrock, gemini, ollama, openai, openaiCompatible, type BedrockOptions } from './adapters.ts';
export { fromAiSdk, type AiSdkModel, type FromAiSdkOptions } from './ai-sdk/from-ai-sdk.ts';
export { toAiSdkTools, type AiSdkTool, type ToAiSdkToolsOptions } from './ai-sdk/to-ai-sdk-tools.ts';
export { checkTools, type ToolReport } from './check-tools.ts';
export { convertRequest, type Conversion } from './convert.ts';
export type { AwsCredentials } from './http/aws.ts';
export { modelFromName, type ModelFromNameOptions } from './model-from-name.ts';
export type { AdapterOptions, ConversionOptions, Dialect, ModelLimits, Provider } from './options.ts';
export { promptedTools } from './prompted/prompted-tools.ts';
