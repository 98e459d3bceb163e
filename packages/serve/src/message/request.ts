import { isDeepStrictEqual } from 'node:util';
import {
  A2AError,
  textOf,
  toContent,
  TOOL_EXTENSION,
  type Message,
  type Part,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import { checkValue, type Content, type Json, type Tool } from '@ferrule/core';
import { valueOfCallersText } from '../schema/callers-text.ts';
import { fieldsOf } from '../schema/fields.ts';

const MAX_END_USER_CHARS = 200;

export function extensionOf(message: Message): ToolExtension['request'] {
  return message.metadata?.[TOOL_EXTENSION] ?? {};
}

export function filesOf(parts: Part[]): Content[] {
  return parts.map(toContent).filter(({ type }) => type === 'file');
}

export function isNamed({ name, formerNames }: Tool, wanted: string): boolean {
  return name === wanted || formerNames?.includes(wanted) === true;
}

/** With no name, the first. A present name comes before another tool's former one. */
export function findTool(tools: Tool[], name: string | undefined): Tool | undefined {
  if (name === undefined) return tools[0];
  return tools.find((each) => each.name === name) ?? tools.find((each) => isNamed(each, name));
}

export function toolNamed(tools: Tool[], name: string | undefined): Tool {
  const tool = findTool(tools, name);
  if (!tool)
    throw new A2AError(
      'INVALID_PARAMS',
      `There is no tool "${name}" here. The tools are: ${tools.map((each) => each.name).join(', ')}.`,
    );
  return tool;
}

/** Whether the tool takes a request in words, as an agent with no input schema does. */
export function takesMessage({ inputSchema }: Tool): boolean {
  return isDeepStrictEqual(inputSchema.required, ['message']) && fieldsOf(inputSchema).message?.type === 'string';
}

/** The tool's input: a data part as it is, or text read by the schema. */
export function inputOf(tool: Tool, { parts, metadata }: Message): Json {
  const text = textOf(parts);
  const data = parts.flatMap((part) => (part.data === undefined ? [] : [part.data as Json]));
  if (takesMessage(tool)) {
    const isExact =
      !text &&
      data.length === 1 &&
      (metadata?.[TOOL_EXTENSION] !== undefined || Object.keys(data[0] ?? {}).join() === 'message');
    return isExact
      ? data[0]!
      : { message: [text, ...data.map((value) => JSON.stringify(value))].filter(Boolean).join('\n') };
  }
  if (data.length > 0) return data[0]!;
  const value = valueOfCallersText(text, tool.inputSchema);
  const takesNothing = tool.inputSchema.type === 'object' && Object.keys(fieldsOf(tool.inputSchema)).length === 0;
  return typeof value === 'string' && takesNothing ? {} : value;
}

/** Refuses a first message that its tool could not take, so that no task is made for it. */
export async function checkRequest(tools: Tool[], message: Message): Promise<void> {
  const { tool: name, withdrawn, endUser = '' } = extensionOf(message);
  if (typeof endUser !== 'string' || endUser.length > MAX_END_USER_CHARS)
    throw new A2AError('INVALID_PARAMS', `endUser must be a text of at most ${MAX_END_USER_CHARS} characters.`);
  if (withdrawn) return;
  const tool = toolNamed(tools, name);
  const input = inputOf(tool, message);
  const checked = await checkValue(tool.inputSchema, input);
  if (checked.ok) return;
  const hint =
    typeof input === 'string'
      ? ` Send a data part with the fields: ${Object.keys(fieldsOf(tool.inputSchema)).join(', ')}.`
      : '';
  throw new A2AError('INVALID_PARAMS', `Invalid input for ${tool.name}: ${checked.problem}.${hint}`);
}
