import {
  cancel,
  checkValue,
  FerruleError,
  run,
  textOf,
  type Content,
  type Json,
  type RunOptions,
  type Tool,
} from '@ferrule/core';
import { asObject } from '../json.ts';
import { fitTools, type WireTool } from '../tools/fit-tools.ts';
import { TOOL_RULES } from '../tools/rules.ts';
import { restore } from '../wire/reply.ts';

export type AiSdkValidation = { value: Json; issues?: undefined } | { issues: { message: string }[] };
export type AiSdkModelOutput =
  | { type: 'text'; value: string }
  | {
      type: 'content';
      value: ({ type: 'text'; text: string } | { type: 'file-data'; data: string; mediaType: string })[];
    };

/** A tool as `generateText` and `streamText` take it. Its output is the result's content. */
export interface AiSdkTool {
  description: string;
  inputSchema: {
    '~standard': {
      version: 1;
      vendor: string;
      validate(value: unknown): Promise<AiSdkValidation>;
      jsonSchema: { input(): Record<string, unknown>; output(): Record<string, unknown> };
    };
  };
  execute(input: Json, options: { abortSignal?: AbortSignal }): Promise<Content[]>;
  toModelOutput(options: { output: Content[] }): AiSdkModelOutput;
}

export type ToAiSdkToolsOptions = Pick<RunOptions, 'onQuestion' | 'onEvent' | 'caller' | 'conversationId'>;

function toSchema(tool: WireTool): AiSdkTool['inputSchema'] {
  async function validate(sent: unknown): Promise<AiSdkValidation> {
    const input = restore(asObject(sent) as Record<string, Json>, tool);
    const checked = await checkValue(tool.original.inputSchema, input).catch(() => undefined);
    return checked?.ok === false ? { issues: [{ message: checked.problem }] } : { value: sent as Json };
  }
  const copy = (): Record<string, unknown> => structuredClone(tool.schema);
  // The SDK closes every object of a Standard Schema, but leaves a schema of its own kind as it is.
  const ownKind = {
    [Symbol.for('vercel.ai.schema')]: true,
    jsonSchema: copy(),
    async validate(value: unknown) {
      const { issues } = await validate(value);
      return issues ? { success: false, error: new Error(issues[0]?.message) } : { success: true, value };
    },
  };
  return {
    ...ownKind,
    '~standard': { version: 1, vendor: 'ferrule', validate, jsonSchema: { input: copy, output: copy } },
  };
}

function toModelOutput({ output }: { output: Content[] }): AiSdkModelOutput {
  if (!output.some((part) => part.type === 'file' && part.base64)) return { type: 'text', value: textOf(output) };
  const value = output.map((part) =>
    part.type === 'file' && part.base64
      ? { type: 'file-data' as const, data: part.base64, mediaType: part.mediaType }
      : { type: 'text' as const, text: textOf([part]) },
  );
  return { type: 'content', value };
}

/**
 * Hands tools to the AI SDK. It cannot pause, so with no `onQuestion` a call that asks is cancelled and fails.
 *
 * @example
 * await generateText({ model, prompt, tools: toAiSdkTools(await host.tools(), { onQuestion }) });
 */
export function toAiSdkTools(tools: Tool[], options: ToAiSdkToolsOptions = {}): Record<string, AiSdkTool> {
  const fitted = fitTools(tools, TOOL_RULES.bedrock, {});
  if (fitted.refusals[0]) throw fitted.refusals[0].error;
  const entries = fitted.tools.map((wire): [string, AiSdkTool] => {
    const tool = wire.original as Tool;
    async function execute(sent: Json, { abortSignal }: { abortSignal?: AbortSignal }): Promise<Content[]> {
      const input = restore(asObject(sent) as Record<string, Json>, wire);
      const outcome = await run(tool, input, { ...options, signal: abortSignal });
      if (outcome.type === 'pause') {
        await cancel(tool, input, { ...options, id: outcome.id, state: outcome.state });
        throw new FerruleError(
          'invalid-option',
          `${tool.name} needs an answer, and toAiSdkTools has no onQuestion: ${outcome.questions[0]?.message}`,
        );
      }
      if (outcome.isError) throw new FerruleError('tool-error', textOf(outcome.content));
      return outcome.content;
    }
    return [wire.name, { description: wire.description, inputSchema: toSchema(wire), execute, toModelOutput }];
  });
  return Object.fromEntries(entries);
}
