import { FerruleError, type Json } from '@ferrule/core';
import { checkHostOptions } from './check-options.ts';
import { resolveLimits, type Limits } from './limits.ts';
import type { McpHostOptions } from './options.ts';
import { memoryStore, type McpStore } from './store.ts';
import type { McpEvent, McpRoot } from './types.ts';
import { messageOf, notify } from './util.ts';

/** What all parts of one host share. */
export interface Runtime {
  options: McpHostOptions;
  limits: Limits;
  store: McpStore;
  clientInfo: { name: string; version: string };
  roots?: McpRoot[];
  emit(event: McpEvent): void;
  showMessage(seen: { server: string; callerId?: string; direction: 'sent' | 'received'; message: object }): void;
}

export function checkRoots(roots: McpRoot[]): McpRoot[] {
  if (!Array.isArray(roots) || !roots.every((root) => root?.uri?.startsWith('file://'))) {
    throw new FerruleError('invalid-option', 'Each root needs a uri that starts with file://.');
  }
  return roots.map((root) => ({ ...root }));
}

export function createRuntime(options: McpHostOptions): Runtime {
  checkHostOptions(options);
  return {
    options,
    limits: resolveLimits(options.limits),
    store: options.store ?? memoryStore(),
    clientInfo: options.clientInfo ?? { name: 'Ferrule', version: '1' },
    roots: options.roots && checkRoots(options.roots),
    emit(event) {
      notify(
        () => options.onEvent?.(event),
        (error) => options.logger?.error({ server: event.server, error: messageOf(error) }, 'onEvent threw'),
      );
    },
    showMessage(seen) {
      if (!options.onMessage) return;
      notify(
        () => options.onMessage?.({ ...seen, message: JSON.parse(JSON.stringify(seen.message)) as Json }),
        (error) => options.logger?.error({ server: seen.server, error: messageOf(error) }, 'onMessage threw'),
      );
    },
  };
}
