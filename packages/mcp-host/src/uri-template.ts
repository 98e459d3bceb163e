import { FerruleError } from '@ferrule/core';
import { StdUriTemplate } from '@std-uritemplate/std-uritemplate';
import type { McpTemplateVariables } from './types.ts';
import { messageOf } from './util.ts';

// The SDK's UriTemplate lacks the `;` operator, prefixes, maps, and several variables in one expression.

const EXPRESSION = /\{([+#./;?&]?)([^{}]*)\}/g;

/** Servers put hyphens in variable names, which RFC 6570 allows only percent-encoded. */
const strictName = (name: string): string => name.replaceAll('-', '%2D');

/** RFC 6570, level 4. The text around the expressions is the server's, and stays as it is. */
export function expandTemplate(template: string, variables: McpTemplateVariables): string {
  const entries = Object.entries(variables).map(([name, value]) => [strictName(name), value]);
  const values = Object.setPrototypeOf(Object.fromEntries(entries), null) as McpTemplateVariables;
  return template.replace(EXPRESSION, (expression) => {
    try {
      return StdUriTemplate.expand(strictName(expression.replaceAll(' ', '')), values).replaceAll('%2D', '-');
    } catch (cause) {
      const problem = `The URI template's ${JSON.stringify(expression)} cannot be filled in: ${messageOf(cause)}`;
      throw new FerruleError('invalid-input', problem, { cause });
    }
  });
}

export function templateVariables(template: string): string[] {
  const specs = [...template.matchAll(EXPRESSION)].flatMap((match) => match[2]!.split(','));
  return [...new Set(specs.map((spec) => spec.trim().replace(/(:\d+|\*)$/, '')))];
}
