export { anthropic, openaiCompatible } from './adapters.ts';
export type { AdapterOptions, ConversionOptions, Dialect, ModelLimits, Provider } from './options.ts';
