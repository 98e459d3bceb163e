import { Validator, type OutputUnit, type Schema } from '@cfworker/json-schema';
// The package's index also imports its test helpers, which need ajv.
import Form from '@rjsf/core/lib/components/Form.js';
import { toErrorSchema, type RJSFSchema, type ValidatorType } from '@rjsf/utils';
import { useId, useState, type ReactNode } from 'react';
import { Contained } from '../problem.tsx';

const plain = <T,>(value: T): T => JSON.parse(JSON.stringify(value ?? null)) as T;

// The form library's usual validator compiles with `new Function`, which the page's policy forbids.
function faults(schema: RJSFSchema, value: unknown): OutputUnit[] {
  try {
    return new Validator(plain(schema) as Schema, '2020-12', false).validate(plain(value)).errors;
  } catch {
    // The agent checks the answer too, so a schema that cannot be read here need not block it.
    return [];
  }
}

const validator: ValidatorType = {
  isValid: (schema, value, { $defs, definitions }) => faults({ $defs, definitions, ...schema }, value).length === 0,
  rawValidation: (schema, value) => ({ errors: faults(schema, value) as never[] }),
  validateFormData(value, schema) {
    const errors = faults(schema, value)
      .filter(({ keyword }) => !['properties', 'items', '$ref', 'additionalProperties', 'false'].includes(keyword))
      .map(({ instanceLocation, error }) => ({
        property: decodeURI(instanceLocation).slice(1).replaceAll('/', '.'),
        message: error,
        stack: error,
      }));
    return { errors, errorSchema: toErrorSchema(errors) };
  },
};

interface Props {
  schema: object;
  initial?: unknown;
  disabled?: boolean;
  onSubmit(this: void, value: unknown): void;
  /** Its buttons. */
  children: ReactNode;
}

export function SchemaForm({ schema, initial, disabled, onSubmit, children }: Props): ReactNode {
  const [value, setValue] = useState(initial);
  return (
    <Contained>
      <Form
        idPrefix={useId()}
        schema={schema as RJSFSchema}
        validator={validator}
        formData={value}
        disabled={disabled}
        showErrorList={false}
        onChange={({ formData }) => setValue(formData)}
        onSubmit={({ formData }) => onSubmit(formData)}
      >
        <div className="d-flex flex-wrap gap-2 mt-3">{children}</div>
      </Form>
    </Contained>
  );
}
