import { FerruleError } from '@ferrule/core';
import type { McpTemplateVariables } from './types.ts';
import { own } from './util.ts';

// The SDK's UriTemplate lacks the `;` operator, prefixes, maps, and several variables in one expression.

const EXPRESSION = /\{([+#./;?&]?)([^{}]*)\}/g;

/** RFC 6570 appendix A: what comes first, what separates, and whether values are named. */
const OPERATORS: Record<string, [first: string, separator: string, named: boolean]> = {
  '': ['', ',', false],
  '+': ['', ',', false],
  '#': ['#', ',', false],
  '.': ['.', '.', false],
  '/': ['/', '/', false],
  ';': [';', ';', true],
  '?': ['?', '&', true],
  '&': ['&', '&', true],
};

function encode(text: string, keepReserved: boolean): string {
  const unsafe = keepReserved ? /%(?![0-9a-f]{2})|[^\w.~:/?#[\]@!$&'()*+,;=%-]/giu : /[^\w.~-]/gu;
  return text.replace(unsafe, (character) =>
    Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
}

function expandVariable(operator: string, spec: string, variables: McpTemplateVariables): string[] {
  const [, name, prefix, explode] = /^([\w.%-]+)(?::(\d{1,4})|(\*))?$/.exec(spec.trim()) ?? [];
  if (!name)
    throw new FerruleError('invalid-input', `The URI template has a malformed variable: ${JSON.stringify(spec)}.`);
  const value = own(variables, name);
  if (value == null) return [];
  const named = OPERATORS[operator]![2];
  const escape = (text: string): string => encode(String(text), operator === '+' || operator === '#');
  const pair = (key: string, text: string): string => (text === '' && operator === ';' ? key : `${key}=${text}`);
  const item = (text: string): string => (named ? pair(name, text) : text);
  if (typeof value !== 'object')
    return [
      item(
        escape(
          Array.from(String(value))
            .slice(0, prefix ? Number(prefix) : undefined)
            .join(''),
        ),
      ),
    ];
  if (Object.keys(value).length === 0) return [];
  if (!explode) return [item((Array.isArray(value) ? value : Object.entries(value).flat()).map(escape).join(','))];
  return Array.isArray(value)
    ? value.map((text) => item(escape(text)))
    : Object.entries(value).map(([key, text]) => pair(escape(key), escape(text)));
}

/** RFC 6570, level 4. */
export function expandTemplate(template: string, variables: McpTemplateVariables): string {
  return template.replace(EXPRESSION, (_expression, operator: string, specs: string) => {
    const [first, separator] = OPERATORS[operator]!;
    const items = specs.split(',').flatMap((spec) => expandVariable(operator, spec, variables));
    return items.length > 0 ? first + items.join(separator) : '';
  });
}

export function templateVariables(template: string): string[] {
  const specs = [...template.matchAll(EXPRESSION)].flatMap((match) => match[2]!.split(','));
  return [...new Set(specs.map((spec) => spec.trim().replace(/(:\d+|\*)$/, '')))];
}
