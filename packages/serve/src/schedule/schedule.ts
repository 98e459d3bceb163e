import type { Caller } from '@ferrule/a2a-server';
import { checkOptionNames, checkValue, FerruleError, type Json, type Tool } from '@ferrule/core';
import { messageOf } from '@ferrule/core/internal';
import { findTool } from '../message/request.ts';

/** Runs a served tool by the clock. Each tick is an ordinary task. */
export interface Schedule {
  /** Names the schedule. No two on a server may share one. */
  name: string;
  /** Five fields, from the minute to the day of the week, or six with the second first. */
  cron: string;
  /** An IANA name, such as `Europe/Oslo`. Default `UTC`. */
  timeZone?: string;
  /** The served tool to run. By default the first. */
  tool?: string;
  /** What the tool is called with. Default `{}`. */
  input?: Json;
  /** Who owns the tasks, and so may see them and answer their questions. Default: nobody, as on a server without `authenticate`. */
  caller?: Caller;
  /** The tenant that the tasks belong to. Default none. */
  tenant?: string;
}

export interface CheckedSchedule extends Schedule {
  tool: string;
  input: Json;
  /** Changes with the times, so that a deploy which changes them starts another timekeeper. */
  key: string;
  /** The first tick after this time, in milliseconds since 1970. */
  tickAfter(this: void, timeMs: number): number | undefined;
}

async function checkSchedule(
  schedule: Schedule,
  tools: Tool[],
  tenants: string[] | undefined,
): Promise<CheckedSchedule> {
  if (typeof schedule?.name !== 'string' || schedule.name === '')
    throw new FerruleError('invalid-option', 'Each schedule needs a name.');
  checkOptionNames('A schedule', schedule, ['name', 'cron', 'timeZone', 'tool', 'input', 'caller', 'tenant']);
  const { name, cron, timeZone = 'UTC', input = {}, caller, tenant } = schedule;
  // With the name as data, a program can point to the place where the schedule was written.
  const refuse = (problem: string): FerruleError =>
    Object.assign(new FerruleError('invalid-option', `The schedule "${name}" ${problem}.`), { schedule: name });
  if (tenant !== undefined && tenants?.includes(tenant) === false)
    throw refuse(`names the tenant "${tenant}", which is not in \`tenants\``);
  if (caller !== undefined && typeof caller?.id !== 'string') throw refuse('needs a `caller` of the form { id }');
  const tool = findTool(tools, schedule.tool);
  if (!tool) throw refuse(`names the tool "${schedule.tool}", which is not served`);
  const checked = await checkValue(tool.inputSchema, input);
  if (!checked.ok) throw refuse(`has an input that ${tool.name} does not take: ${checked.problem}`);
  // The library would take a text with a colon for a single date.
  if (typeof cron !== 'string' || cron.includes(':')) throw refuse('needs a `cron` expression, such as "0 3 * * *"');

  const { Cron } = await import('croner');
  let tickAfter: CheckedSchedule['tickAfter'];
  try {
    const times = new Cron(cron, { timezone: new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone });
    tickAfter = (timeMs) => times.nextRun(new Date(timeMs))?.getTime();
  } catch (error) {
    throw refuse(`has a \`cron\` or \`timeZone\` that cannot be read: ${messageOf(error).replace(/\.$/, '')}`);
  }
  if (tickAfter(Date.now()) === undefined) throw refuse(`would never run: no date fits "${cron}"`);
  return { ...schedule, tool: tool.name, input, key: JSON.stringify([name, cron, timeZone]), tickAfter };
}

/** Refuses at the start what would otherwise fail at some tick. */
export async function checkSchedules(
  schedules: Schedule[],
  tools: Tool[],
  tenants?: string[],
): Promise<CheckedSchedule[]> {
  if (!Array.isArray(schedules)) throw new FerruleError('invalid-option', '`schedules` must be a list.');
  const checked = await Promise.all(schedules.map((schedule) => checkSchedule(schedule, tools, tenants)));
  const repeated = checked.find(({ name }, index) => checked.findIndex((each) => each.name === name) < index);
  if (repeated) throw new FerruleError('invalid-option', `Two schedules are named "${repeated.name}". Rename one.`);
  return checked;
}
