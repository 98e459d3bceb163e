// The tools that the suite's server scenarios call, written as any user of `serve` would write them.
import { setTimeout as sleep } from 'node:timers/promises';
import { defineTool, errorResult, type Content, type JsonSchema, type Tool } from '@ferrule/core';

const giving = (name: string, ...content: Content[]): Tool =>
  defineTool({ name, description: 'Gives fixed content', run: () => ({ type: 'result', content }) });
const text = (words: string): Content => ({ type: 'text', text: words });
const file = (mediaType: string, bytes: string): Content => ({ type: 'file', mediaType, base64: btoa(bytes) });

/** Asks with each form in turn, and then repeats the last answer. */
function asking(name: string, forms: Record<string, JsonSchema>[], closing = 'Answered'): Tool {
  return defineTool({
    name,
    description: 'Asks the user',
    run(_input, { answer, ask, state }) {
      const answered = (state as number | undefined) ?? 0;
      const properties = forms[answered];
      if (!properties) return `${closing}: ${JSON.stringify(answer)}`;
      return ask({ message: 'Please fill this in.', schema: { type: 'object', properties } }, answered + 1);
    },
  });
}

const TEXT = { type: 'string' };
const OPTIONS = { type: 'string', enum: ['option1', 'option2', 'option3'] };
const TITLED = ['value1', 'value2', 'value3'].map((value) => ({ const: value, title: `The ${value}` }));
const DEFAULTS = {
  name: { type: 'string', default: 'John Doe' },
  age: { type: 'integer', default: 30 },
  score: { type: 'number', default: 95.5 },
  status: { type: 'string', enum: ['active', 'inactive', 'pending'], default: 'active' },
  verified: { type: 'boolean', default: true },
};
const CHOICES = {
  untitledSingle: OPTIONS,
  titledSingle: { type: 'string', oneOf: TITLED },
  legacyEnum: { type: 'string', enum: ['opt1', 'opt2', 'opt3'], enumNames: ['One', 'Two', 'Three'] },
  untitledMulti: { type: 'array', items: OPTIONS },
  titledMulti: { type: 'array', items: { anyOf: TITLED } },
};
const CONTACT = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object',
  $defs: { address: { $anchor: 'addressDef', type: 'object', properties: { street: TEXT, city: TEXT } } },
  properties: { name: TEXT, address: { $ref: '#/$defs/address' }, contactMethod: TEXT, phone: TEXT, email: TEXT },
  allOf: [{ anyOf: [{ required: ['phone'] }, { required: ['email'] }] }],
  if: { properties: { contactMethod: { const: 'phone' } }, required: ['contactMethod'] },
  // oxlint-disable-next-line unicorn/no-thenable -- It is a keyword of JSON Schema.
  then: { required: ['phone'] },
  else: { required: ['email'] },
  additionalProperties: false,
};

export const SERVED_TOOLS: Tool[] = [
  giving('test_simple_text', text('Some text.')),
  giving('test_logging_tool', text('Nothing was logged.')),
  giving('test_image_content', file('image/png', '\x89PNG')),
  giving('test_audio_content', file('audio/wav', 'RIFF')),
  giving('test_embedded_resource', file('text/plain', 'A note')),
  giving('test_multiple_content_types', text('Two files:'), file('image/png', '\x89PNG'), file('text/csv', 'a,b')),
  defineTool({ name: 'test_error_handling', description: 'Fails', run: () => errorResult('It failed.') }),
  defineTool({ name: 'json_schema_2020_12_tool', description: 'Takes a contact', input: CONTACT, run: () => 'Saved.' }),
  defineTool({
    name: 'test_header_parameter',
    description: 'Takes a value that is also sent as a header',
    input: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } },
    run: () => 'Noted.',
  }),
  defineTool({
    name: 'test_tool_with_progress',
    description: 'Reports three steps',
    async run(_input, { emit }) {
      for (const message of ['Begun', 'Half done', 'Done']) {
        emit({ type: 'progress', message });
        await sleep(50);
      }
      return 'Finished.';
    },
  }),
  asking('test_elicitation', [{ username: TEXT, email: TEXT }]),
  asking('test_elicitation_sep1034_defaults', [DEFAULTS]),
  asking('test_elicitation_sep1330_enums', [CHOICES]),
  asking('test_missing_capability', [{ name: TEXT }]),
  asking('test_streaming_elicitation', [{ name: TEXT }]),
  asking('test_input_required_result_elicitation', [{ name: TEXT }]),
  asking('test_input_required_result_request_state', [{ ok: { type: 'boolean' } }], 'state-ok'),
  asking('test_input_required_result_multi_round', [{ name: TEXT }, { color: TEXT }]),
  asking('test_input_required_result_tampered_state', [{ ok: { type: 'boolean' } }]),
];
