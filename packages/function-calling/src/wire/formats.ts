import { invalidOption, type Provider } from '../options.ts';
import { recoveringCalls } from '../prompted/recover.ts';
import { reader as anthropicReader } from './anthropic/reader.ts';
import * as anthropic from './anthropic/request.ts';
import { reader as bedrockReader } from './bedrock/reader.ts';
import * as bedrock from './bedrock/request.ts';
import { reader as chatReader } from './chat/reader.ts';
import * as chat from './chat/request.ts';
import type { Format } from './format.ts';
import { reader as geminiReader } from './gemini/reader.ts';
import * as gemini from './gemini/request.ts';
import { reader as ollamaReader } from './ollama/reader.ts';
import * as ollama from './ollama/request.ts';
import { reader as responsesReader } from './responses/reader.ts';
import * as responses from './responses/request.ts';

const streamFields = (): object => ({ stream: true });

export const FORMATS: Record<Provider, Format> = {
  openai: { ...responses, streamFields, reader: responsesReader },
  openaiCompatible: { ...chat, reader: recoveringCalls(chatReader) },
  anthropic: { ...anthropic, streamFields, reader: anthropicReader },
  gemini: { ...gemini, reader: geminiReader },
  bedrock: { ...bedrock, reader: bedrockReader },
  ollama: { ...ollama, streamFields, reader: recoveringCalls(ollamaReader) },
};

/** Also takes the spelling that model names use. */
export function providerNamed(name: string): Provider {
  const provider = name === 'openai-compatible' ? 'openaiCompatible' : name;
  if (Object.hasOwn(FORMATS, provider)) return provider as Provider;
  throw invalidOption(`Unknown provider ${JSON.stringify(name)}. Use one of: ${Object.keys(FORMATS).join(', ')}.`);
}
