import * as anthropic from './anthropic/request.ts';
import { reader as anthropicReader } from './anthropic/reader.ts';
import * as chat from './chat/request.ts';
import { reader as chatReader } from './chat/reader.ts';
import type { Format } from './format.ts';

const streamFields = (): object => ({ stream: true });

export const FORMATS: Record<'anthropic' | 'openaiCompatible', Format> = {
  anthropic: { ...anthropic, streamFields, reader: anthropicReader },
  openaiCompatible: { ...chat, reader: chatReader },
};
