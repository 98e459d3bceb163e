import {
  checkValue,
  defineTool,
  errorResult,
  FerruleError,
  type CallContext,
  type Json,
  type JsonSchema,
  type Pause,
  type Result,
  type Tool,
} from '@ferrule/core';
import { hasBegun } from '@ferrule/core/internal';
import type { Tool as Definition, StandardSchemaV1 } from '@modelcontextprotocol/client';
import { formerNamesOf, throwIfTooDeep } from '../call/ferrule-server.ts';
import { cancelOperation, perform, type Operation } from '../call/perform.ts';
import type { Services } from '../call/state.ts';
import type { Supervisor } from '../connection/supervisor.ts';
import { limitContent, resultContent } from '../content.ts';
import { unboxResult } from '../transport/repair.ts';
import type { McpTool } from '../types.ts';
import { defined, isObject, type Fields } from '../util.ts';
import { rememberedApproval } from './approvals.ts';
import { toolName } from './names.ts';
import { decide } from './policy.ts';

/** Failures that are the server's or the person's word on this call, and so are for the model to read. */
const VERDICTS = new Set(['server-error', 'invalid-input', 'not-found', 'declined', 'limit']);

export function asVerdict(error: unknown, limits: Supervisor['limits']): Result {
  if (!(error instanceof FerruleError) || !VERDICTS.has(error.code) || error.retryable) throw error;
  const result = errorResult(error.message);
  return { ...result, content: limitContent(result.content, limits) };
}

/** A schema that cannot be compiled, such as one with a remote `$ref`, is left for the server to enforce. */
async function problemWith(schema: JsonSchema, value: unknown): Promise<string | undefined> {
  try {
    const checked = await checkValue(schema, value);
    return checked.ok ? undefined : checked.problem;
  } catch (error) {
    if (error instanceof FerruleError && error.code === 'invalid-schema') return undefined;
    throw error;
  }
}

function argumentsOf(schema: JsonSchema, judge: 'host' | 'server'): StandardSchemaV1<Fields> {
  async function validate(value: unknown): Promise<StandardSchemaV1.Result<Fields>> {
    if (!isObject(value)) return { issues: [{ message: 'the arguments must be an object' }] };
    const message = await problemWith(schema, value);
    if (!message) return { value };
    // Models often send null for an optional argument that they mean to leave out.
    const given = Object.fromEntries(Object.entries(value).filter(([, item]) => item !== null));
    return judge === 'host' && (await problemWith(schema, given)) ? { issues: [{ message }] } : { value: given };
  }
  return { '~standard': { version: 1, vendor: 'ferrule', validate } };
}

/** The protocol's own keys, and ours, are not the tool's. */
function metaOf({ _meta }: Fields): { mcp?: { meta: Fields } } {
  const entries = Object.entries(isObject(_meta) ? _meta : {});
  const own = entries.filter(([key]) => !/^(io\.modelcontextprotocol|ferrule)\//.test(key));
  return own.length > 0 ? { mcp: { meta: Object.fromEntries(own) } } : {};
}

async function toResult(
  result: Fields,
  { name, outputSchema }: Definition,
  { limits }: Pick<Supervisor, 'limits'>,
): Promise<Result> {
  const parts = resultContent(result);
  let isError = result.isError === true;
  if (outputSchema && !isError) {
    const problem =
      result.structuredContent === undefined
        ? 'it has no structured content'
        : await problemWith(outputSchema, result.structuredContent);
    if (problem)
      parts.unshift({ type: 'text', text: `${name} ran, but its result does not fit its output schema: ${problem}.` });
    isError = problem !== undefined;
  }
  return { type: 'result', content: limitContent(parts, limits), ...(isError && { isError }), ...metaOf(result) };
}

/**
 * A program that makes a new call itself, outside any agent or workflow, is told at once that the server is away.
 * It has no approval or answer to lose, and decides for itself whether to try again.
 */
function failsAtOnce({ state, answers, depthLeft }: CallContext): boolean {
  return state === undefined && Object.keys(answers).length === 0 && depthLeft === undefined;
}

/** One of a server's tools. Each call goes over the connection of its own caller, whoever listed the tool. */
export function serverTool(services: Services, supervisor: Supervisor, definition: Definition): McpTool {
  const { policy, rememberApprovals } = services.runtime.options;
  const server = { name: supervisor.name, config: supervisor.config, limits: supervisor.limits };
  const name = toolName(server.name, definition.name);
  const { annotations, title, outputSchema } = definition;
  const repeatable =
    server.config.trusted === true && (annotations?.readOnlyHint === true || annotations?.idempotentHint === true);
  const decision = (context: CallContext): string => decide(policy, server, definition, context.caller);
  const target = { server: server.name, toolName: name };

  /** The calls that `failsAtOnce` holds for, while they are entered. */
  const firstEntries = new Set<string>();

  async function run(input: Fields, context: CallContext): Promise<Result | Pause> {
    if (decision(context) === 'deny') return errorResult(`The policy does not allow ${name}, so it did not run.`);
    const operation: Operation = {
      ...target,
      name: definition.name,
      repeatable,
      tool: { isPatient: !firstEntries.has(context.id) },
      async send({ client, wire }, params, options) {
        const latest =
          services.pool.supervisor(server.name, context).list.definitions.get(definition.name) ?? definition;
        const asTask = !wire.modern && latest.execution?.taskSupport === 'required';
        // The SDK needs the definition only to mirror arguments into headers; the output is checked here.
        const toolDefinition = { name: latest.name, inputSchema: latest.inputSchema };
        const request = { name: latest.name, arguments: input, ...(asTask && { task: {} }), ...params };
        return unboxResult(await client.callTool(request, { ...options, toolDefinition }));
      },
    };
    try {
      const reply = await perform(services, operation, context);
      if (!('result' in reply)) return reply;
      const result = await toResult(reply.result, definition, server);
      throwIfTooDeep(reply.result, result, context);
      return result;
    } catch (error) {
      return asVerdict(error, server.limits);
    }
  }

  const remembered = rememberApprovals ? rememberedApproval(services, server, definition) : undefined;
  const toolJudgedBy = (judge: 'host' | 'server'): Tool =>
    defineTool({
      name,
      formerNames: formerNamesOf(definition)?.map((former) => toolName(server.name, former)),
      description: definition.description ?? title ?? '',
      input: argumentsOf(definition.inputSchema, judge),
      inputSchema: definition.inputSchema,
      repeatable,
      approval: {
        ...remembered,
        when: async (input, context) =>
          decision(context) === 'ask' && ((await remembered?.when?.(input, context)) ?? true),
        message: () => `Run "${definition.name}" on the MCP server "${server.name}"?`,
      },
      run,
      cancel: (_input, context) => cancelOperation(services, target, context),
    });
  const tool = toolJudgedBy('host');
  /** A call that the server holds must reach it again, to go on or be cancelled, whatever the schema has become. */
  const toolFor = ({ state }: CallContext): Tool => (hasBegun(state) ? toolJudgedBy('server') : tool);
  const cancel = async (input: Json, context: CallContext): Promise<void> => toolFor(context).cancel?.(input, context);
  const mcp = defined({
    server: server.name,
    tool: definition.name,
    title,
    annotations: annotations as Record<string, Json> | undefined,
    meta: definition._meta as Record<string, Json> | undefined,
  });
  async function call(input: Json, context: CallContext): Promise<Result | Pause> {
    if (!failsAtOnce(context)) return toolFor(context).call(input, context);
    firstEntries.add(context.id);
    return tool.call(input, context).finally(() => firstEntries.delete(context.id));
  }
  return { ...tool, call, cancel, ...(outputSchema && { outputSchema }), mcp };
}
