import type { ConversionOptions, Dialect } from '../../options.ts';

const BY_HOST: [RegExp, Dialect][] = [
  [/(^|\.)openai\.com$/, 'openai'],
  [/\.azure\.com$/, 'azure'],
  [/(^|\.)deepseek\.com$/, 'deepseek'],
  [/(^|\.)mistral\.ai$/, 'mistral'],
  [/(^|\.)groq\.com$/, 'groq'],
  [/\.googleapis\.com$/, 'gemini'],
];

// Gateways and vLLM pass on the rules of the model behind them.
const BY_MODEL: [RegExp, Dialect][] = [
  [/(mi[sx]|minis|codes|devs|magis|pix)tral/i, 'mistral'],
  [/deepseek/i, 'deepseek'],
  [/gemini/i, 'gemini'],
];

export function dialectOf({ dialect, baseUrl, model }: ConversionOptions): Dialect {
  const host = URL.parse(baseUrl ?? '')?.hostname ?? '';
  const known = BY_HOST.find(([rule]) => rule.test(host)) ?? BY_MODEL.find(([rule]) => rule.test(model));
  return dialect ?? known?.[1] ?? (baseUrl === undefined ? 'openai' : 'generic');
}
