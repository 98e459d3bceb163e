import { z } from 'zod';
import { Refusal, type Member, type Role } from './model.ts';
import type { Store } from './store.ts';

/** One thing that a member can do, by MCP or from the page. It runs inside a transaction. */
export interface Operation<Input extends z.ZodObject = z.ZodObject> {
  description: string;
  /** The least role that may do it. */
  role: Role;
  readOnly?: boolean;
  input: Input;
  run(input: z.output<Input>, member: Member, store: Store): object;
}

/** Each may do all that those before it may. */
export const ROLES: readonly Role[] = ['viewer', 'worker', 'approver', 'admin'];

export const itemId: z.ZodInt = z.int().positive().describe("The item's id");

export function operation<Input extends z.ZodObject>(definition: Operation<Input>): Operation {
  return definition;
}

export function text(maxChars: number): z.ZodString {
  // SQLite's text functions, and older Node versions, stop at a NUL.
  return z
    .string()
    .trim()
    .max(maxChars)
    .refine((value) => !value.includes('\0'), 'It holds a NUL character');
}

export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => [...path.map(String), message].join(': '));
  throw new Refusal('invalid', problems.join('; '));
}
