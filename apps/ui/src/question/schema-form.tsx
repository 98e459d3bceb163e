import { Validator, type OutputUnit, type Schema } from '@cfworker/json-schema';
// The package's index also imports its test helpers, which need ajv.
import Form from '@rjsf/core/lib/components/Form.js';
import CheckboxesWidget from '@rjsf/core/lib/components/widgets/CheckboxesWidget.js';
import CheckboxWidget from '@rjsf/core/lib/components/widgets/CheckboxWidget.js';
import SelectWidget from '@rjsf/core/lib/components/widgets/SelectWidget.js';
import { toErrorSchema, type RJSFSchema, type ValidatorType, type WidgetProps } from '@rjsf/utils';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { Contained } from '../problem.tsx';
import { drawable } from './drawable.ts';
import { NumberField } from './number-field.tsx';
import { LeftOut, OptionalField, without } from './optional-field.tsx';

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

/** These only say that something inside them has failed, which has an error of its own. */
const WRAPPERS = ['properties', 'items', 'prefixItems', '$ref', 'additionalProperties', 'false'];

function inPlainWords({ keyword, error }: OutputUnit): string {
  if (keyword === 'type' && error.includes('Expected "number"'))
    return 'Write a number such as 1250.5, with no comma or unit.';
  if (keyword === 'type' && error.includes('Expected "integer"')) return 'Write a whole number, in digits alone.';
  return error;
}

/** `toSend` gives what would be sent for the form's data, which is what the original schema judges. */
function validatorFor(original: object, toSend: (value: unknown) => unknown): ValidatorType {
  return {
    isValid: (schema, value, { $defs, definitions }) => faults({ $defs, definitions, ...schema }, value).length === 0,
    rawValidation: (schema, value) => ({ errors: faults(schema, value) as never[] }),
    validateFormData(value) {
      const all = faults(original, toSend(value));
      const specific = all.filter(({ keyword }) => !WRAPPERS.includes(keyword));
      const errors = (specific.length > 0 ? specific : all).map((fault) => ({
        property: decodeURI(fault.instanceLocation).slice(1).replaceAll('/', '.'),
        message: inPlainWords(fault),
        stack: fault.error,
      }));
      return { errors, errorSchema: toErrorSchema(errors) };
    },
  };
}

const FIELDS = { SchemaField: OptionalField, NumberField };
// To a browser, a required box must be ticked and a required list must have a choice. To a schema, false and none will do.
const WIDGETS = {
  CheckboxWidget: (props: WidgetProps) => <CheckboxWidget {...props} required={false} />,
  SelectWidget: (props: WidgetProps) =>
    props.multiple ? <CheckboxesWidget {...props} /> : <SelectWidget {...props} />,
};

interface Props {
  schema: object;
  initial?: unknown;
  disabled?: boolean;
  onSubmit(this: void, value: unknown): void;
  /** Its buttons. */
  children: ReactNode;
}

function DrawnForm({ schema, initial, disabled, onSubmit, children }: Props): ReactNode {
  const [value, setValue] = useState(initial);
  const [leftOut] = useState(() => new Set<(string | number)[]>());
  const drawn = useMemo(() => drawable(schema) as RJSFSchema, [schema]);
  const validator = useMemo(() => validatorFor(schema, (data) => without(leftOut, data)), [schema, leftOut]);
  return (
    <LeftOut value={leftOut}>
      <Form
        idPrefix={useId()}
        schema={drawn}
        fields={FIELDS}
        widgets={WIDGETS}
        validator={validator}
        formData={value}
        disabled={disabled}
        showErrorList={false}
        onChange={({ formData }) => setValue(formData)}
        onSubmit={({ formData }) => onSubmit(without(leftOut, formData))}
      >
        <div className="d-flex flex-wrap gap-2 mt-3">{children}</div>
      </Form>
    </LeftOut>
  );
}

export function SchemaForm(props: Props): ReactNode {
  return (
    <Contained>
      <DrawnForm {...props} />
    </Contained>
  );
}
