// A browser's number box drops the keys that it does not like, so "1,50" would be sent as 150. This one keeps the text.
import LibraryNumberField from '@rjsf/core/lib/components/fields/NumberField.js';
import StringField from '@rjsf/core/lib/components/fields/StringField.js';
import type { FieldProps } from '@rjsf/utils';
import { useState, type ReactNode } from 'react';
import { constantsOf } from './drawable.ts';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** What is no number stays text, for the validator to refuse. A lone minus sign is a number that has not begun. */
function read(typed = ''): number | string | undefined {
  const text = typed.trim();
  if (text === '' || text === '-') return undefined;
  return NUMBER.test(text) && Number.isFinite(Number(text)) ? Number(text) : typed;
}

export function NumberField(props: FieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  if (constantsOf(props.schema as Record<string, unknown>)) return <LibraryNumberField {...props} />;
  return (
    <StringField
      {...props}
      uiSchema={{ ...props.uiSchema, 'ui:inputType': 'text' }}
      formData={read(typed) === props.formData ? typed : (props.formData as unknown)}
      onChange={(text: string | undefined, ...rest) => {
        setTyped(text);
        props.onChange(read(text), ...rest);
      }}
    />
  );
}
