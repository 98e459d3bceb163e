import { A2AError } from '@ferrule/a2a-protocol';
import { parseExactJson } from '@ferrule/core/internal';

export function parseJson(text: string): unknown {
  try {
    return text.trim() ? parseExactJson(text) : {};
  } catch {
    throw new A2AError('INVALID_PARAMS', 'The body is not valid JSON.');
  }
}

export async function readJson(request: Request): Promise<unknown> {
  return parseJson(await request.text());
}
