import type { Json, Tool } from '@ferrule/core';
import { z } from 'zod';
import type { Process } from '../machine/process.ts';
import type { World } from '../world.ts';
import type { TreeNode } from './tree.ts';

/** What the tools of one process are built with. */
export interface Deploy {
  world: World;
  process: Process;
  fetch: typeof fetch;
  /** Each deploy renames the tools, and changes their schemas. */
  version: number;
  /** What a graceful stop closes. */
  closers: (() => Promise<void>)[];
}

export const JOB_INPUT = z.object({ job: z.string(), note: z.string().optional() });

export const urlOf = ({ id }: TreeNode): string => `https://${id}.test`;

export function namesOf({ id }: TreeNode, { version }: Deploy): Pick<Tool, 'name' | 'description' | 'formerNames'> {
  const names = Array.from({ length: version + 1 }, (_, each) => `${id}_v${each}`);
  return { name: names.pop()!, description: id, formerNames: names };
}

/** What a caller sends, given the schema that it knows. */
export function inputFor(job: string, { inputSchema }: Pick<Tool, 'inputSchema'>): Json {
  return (inputSchema.required as string[] | undefined)?.includes('currency') ? { job, currency: 'EUR' } : { job };
}
