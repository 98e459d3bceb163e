// The parts of agent.yaml that name people, their decisions and the clock.
import type { Json } from '@ferrule/core';
import { z } from 'zod';
import { DURATION_FORM, durationMs } from '../duration.ts';
import { listOf, oneOrMore, text } from './fields.ts';

/** An entry of `approval.ask` that says more than a tool's name. */
export interface ApprovalRule {
  tool: string[];
  audience?: string;
  /** In milliseconds, once it is read. */
  expiresIn?: number;
  editable?: string[];
}

export interface Person {
  name: string;
  tokenEnv: string;
  roles?: string[];
}

export interface ScheduleEntry {
  name: string;
  cron: string;
  timeZone?: string;
  tool?: string;
  input?: Json;
  caller?: string;
}

const NO_DURATION = `expected ${DURATION_FORM}`;

const duration = z
  .string(NO_DURATION)
  .transform(durationMs)
  .pipe(z.number(NO_DURATION).positive('expected a time above zero'));

export const approvalRule: z.ZodType<ApprovalRule> = z.strictObject({
  tool: oneOrMore(text).describe('The tools that this covers, where * stands for any text.'),
  audience: text.optional().describe('The role that approves. Default: the caller does.'),
  expiresIn: duration.optional().describe('After this long, such as "2 days", the call counts as declined.'),
  editable: listOf(text, 'The fields of the input that the approver may change.'),
});

export const person: z.ZodType<Person> = z.strictObject({
  name: text.describe('Their id. It owns their tasks, and stands in the trail beside their answers.'),
  tokenEnv: text
    .regex(/^[A-Za-z_]\w*$/, 'expected the name of an environment variable, such as MIA_TOKEN, and not the token')
    .describe('The environment variable that holds their bearer token.'),
  roles: listOf(text, 'The audiences that they belong to.'),
});

export const scheduleEntry: z.ZodType<ScheduleEntry> = z.strictObject({
  name: text,
  cron: text.describe('Five fields, from the minute to the day of the week, or six with the second first.'),
  timeZone: text.optional().describe('An IANA name, such as Europe/Oslo. Default: UTC.'),
  tool: text.optional().describe('A typed skill. Default: the agent.'),
  input: (z.unknown() as z.ZodType<Json>).optional().describe('The message to the agent, or a typed input.'),
  caller: text.optional().describe('The person who owns its tasks, and answers their questions.'),
});
