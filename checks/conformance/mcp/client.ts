// The client under test. It does for every scenario what a user would: connect, sign in when asked, and use
// whatever the server offers, through the host's public API alone.
import { run, type Answer, type Json, type JsonSchema, type Question } from '@ferrule/core';
import { createMcpHost, type McpOAuthOptions, type McpTool } from '@ferrule/mcp-host';
import { requestJwtAuthorizationGrant } from '@modelcontextprotocol/client';

/** What the suite hands over: credentials that a user would have configured, and the calls to make. */
export interface Given {
  client_id?: string;
  client_secret?: string;
  private_key_pem?: string;
  signing_algorithm?: string;
  valid_jwt?: string;
  idp_client_id?: string;
  idp_id_token?: string;
  idp_token_endpoint?: string;
  toolCalls?: { name: string; arguments: Json }[];
}

/** A workload has its token already, and an employee's is traded at their identity provider. */
function assertionOf(given: Given): McpOAuthOptions['assertion'] {
  const { valid_jwt: workloadToken, idp_id_token: idToken } = given;
  if (workloadToken) return () => workloadToken;
  if (!idToken) return undefined;
  const provider = { tokenEndpoint: given.idp_token_endpoint!, clientId: given.idp_client_id!, idToken };
  return async (target) => (await requestJwtAuthorizationGrant({ ...provider, ...target })).jwtAuthGrant;
}

function oauthOf(scenario: string, given: Given): McpOAuthOptions {
  return {
    clientMetadataUrl: 'https://conformance-test.local/client-metadata.json',
    dpop: scenario.includes('dpop'),
    assertion: assertionOf(given),
    clientId: given.client_id,
    clientSecret: given.client_secret,
    ...(given.private_key_pem && { privateKey: { pem: given.private_key_pem, algorithm: given.signing_algorithm! } }),
    ...(scenario.includes('client-credentials') && { grant: 'client-credentials' }),
  };
}

function example(schema: JsonSchema): Json {
  if (schema.default !== undefined) return schema.default as Json;
  if (Array.isArray(schema.enum)) return schema.enum[0] as Json;
  if (schema.type === 'object') {
    const properties = (schema.properties ?? {}) as Record<string, JsonSchema>;
    return Object.fromEntries(((schema.required ?? []) as string[]).map((name) => [name, example(properties[name]!)]));
  }
  return { number: 2, integer: 2, boolean: true, array: [] }[schema.type as string] ?? 'example';
}

async function onQuestion({ kind, url, schema }: Question): Promise<Answer> {
  // The browser: the mock authorization server sends it straight back to the host's callback.
  if (kind === 'auth') await (await fetch(url!)).text();
  return { action: 'accept', ...(schema && { value: example(schema) }) };
}

export async function useServer(url: string, scenario: string, given: Given): Promise<void> {
  const server = 'suite';
  const host = await createMcpHost({ servers: { [server]: { url, oauth: oauthOf(scenario, given) } }, roots: [] });
  try {
    if (host.status()[0]!.state === 'needs-sign-in') await host.signIn(server, { onQuestion });
    const [status] = host.status();
    if (status!.state !== 'connected') throw new Error(status!.error);

    const tools = await host.tools();
    // A tool that takes a schema is given its sibling's, by which the suite sees what the host kept of it.
    const inputFor = (tool: McpTool): Json =>
      Object.hasOwn(tool.inputSchema.properties ?? {}, 'schema')
        ? { schema: tools.find((other) => other !== tool)!.inputSchema as Json }
        : example(tool.inputSchema);
    const calls = given.toolCalls ?? tools.map((tool) => ({ name: tool.mcp!.tool, arguments: inputFor(tool) }));
    const outcomes = calls.map((call) =>
      run(
        tools.find((tool) => tool.mcp!.tool === call.name)!,
        call.arguments,
        { onQuestion },
      ),
    );
    await Promise.all(outcomes);

    for (const { uri } of await host.resources()) await host.readResource({ server, uri }, { onQuestion });
    for (const { name } of await host.prompts()) await host.getPrompt({ server, name }, { onQuestion });
  } finally {
    await host.close();
  }
}
