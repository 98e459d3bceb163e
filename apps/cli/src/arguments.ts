import type { ConnectOptions } from '@ferrule/a2a-client';
import { FerruleError, type Json } from '@ferrule/core';
import { parseExactJson } from '@ferrule/core/internal';
import { InvalidArgumentError, type Command } from 'commander';
import { DURATION_FORM, durationMs } from './duration.ts';

export function usageError(message: string): FerruleError {
  return new FerruleError('invalid-option', message);
}

export function isUrl(target: string): boolean {
  return /^https?:\/\//i.test(target);
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function portNumber(text: string): number {
  if (wholeNumber(text) > 65_535) throw new InvalidArgumentError('It must be 65535 or less.');
  return Number(text);
}

export function duration(text: string): number {
  const ms = durationMs(text);
  if (ms === undefined) throw new InvalidArgumentError(`It must be ${DURATION_FORM}.`);
  return ms;
}

export function json(text: string): Json {
  try {
    return parseExactJson(text);
  } catch (error) {
    throw new InvalidArgumentError(`It is not JSON: ${(error as Error).message}`);
  }
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Secrets are named, never typed, so that they stay out of shell history and process lists. */
export function secretIn(variable: string): string {
  const secret = process.env[variable];
  if (!secret) throw usageError(`The environment variable ${variable} is not set.`);
  return secret;
}

export interface AccessFlags {
  tokenEnv?: string;
  apiKeyEnv?: string;
}

export function withAccess(command: Command): Command {
  return command
    .option('--token-env <name>', 'the environment variable that holds a bearer token for the agent')
    .option('--api-key-env <name>', 'the environment variable that holds an API key for the agent');
}

export function connectOptions({ tokenEnv, apiKeyEnv }: AccessFlags): ConnectOptions {
  return {
    auth: { ...(tokenEnv && { bearer: secretIn(tokenEnv) }), ...(apiKeyEnv && { apiKey: secretIn(apiKeyEnv) }) },
  };
}
