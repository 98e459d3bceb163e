import { FerruleError } from '@ferrule/core';
import { checkApiKey, checkHeaders, type AdapterOptions } from '../options.ts';

export interface Credentials {
  apiKey: string | undefined;
  headers: Record<string, string>;
}

async function current<Value>(option: string, given: Value | (() => Value | Promise<Value>)): Promise<Value> {
  try {
    return typeof given === 'function' ? await (given as () => Value | Promise<Value>)() : given;
  } catch (cause) {
    throw new FerruleError('authentication', `The function given as \`${option}\` failed.`, { cause });
  }
}

/** The key and headers for one attempt. */
export async function credentialsOf(options: AdapterOptions): Promise<Credentials> {
  const apiKey = await current('apiKey', options.apiKey);
  const headers = await current('headers', options.headers);
  checkApiKey(apiKey);
  checkHeaders(headers);
  return { apiKey: apiKey?.trim() || undefined, headers: headers ?? {} };
}

export function secretsIn({ apiKey, headers }: Credentials): (string | undefined)[] {
  return [apiKey, ...Object.values(headers).flatMap((value) => [value, String(value).split(' ').at(-1)])];
}
