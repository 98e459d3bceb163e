import type { Tool } from '@ferrule/core';
import type { McpHost } from '@ferrule/mcp-host';

/** Gives a way to pick the host's tools by their full names. */
export async function toolsOf(host: McpHost): Promise<(name: string) => Tool> {
  const tools = await host.tools();
  return (name) => {
    const tool = tools.find((each) => each.name === name);
    if (!tool) throw new Error(`No MCP server offers ${name}.`);
    return tool;
  };
}
