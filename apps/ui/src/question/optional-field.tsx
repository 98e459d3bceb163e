// The form library fills in every object, list and union. An optional one gets a switch here, and is sent only if that is on.
import SchemaField from '@rjsf/core/lib/components/fields/SchemaField.js';
import type { FieldProps } from '@rjsf/utils';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { Form } from 'react-bootstrap';
import { constantsOf } from './drawable.ts';

type Path = (string | number)[];

/** The paths of a form's fields that are switched off. */
export const LeftOut = createContext(new Set<Path>());
/** A union draws its chosen option as a field of the same path, which needs no second switch. */
const SwitchedDepth = createContext(0);

export function without(paths: Set<Path>, value: unknown): unknown {
  const copy = structuredClone(value);
  for (const path of paths) {
    let parent = copy as Record<string, unknown> | undefined;
    for (const key of path.slice(0, -1)) parent = parent?.[key] as typeof parent;
    delete parent?.[path.at(-1)!];
  }
  return copy;
}

function Switched(props: FieldProps & { title: string; startsOn: boolean }): ReactNode {
  const { title, startsOn, ...field } = props;
  const { $id, path } = props.fieldPathId;
  const [isOn, setIsOn] = useState(startsOn);
  const leftOut = use(LeftOut);
  useEffect(() => {
    if (!isOn) leftOut.add(path);
    return () => void leftOut.delete(path);
  }, [isOn, leftOut, path]);
  return (
    <>
      <Form.Check
        type="switch"
        id={`${$id}__included`}
        className="mb-2"
        label={`Include ${title}`}
        checked={isOn}
        disabled={props.disabled}
        onChange={({ target }) => setIsOn(target.checked)}
      />
      <SwitchedDepth value={path.length}>{isOn && <SchemaField {...(field as FieldProps)} />}</SwitchedDepth>
    </>
  );
}

export function OptionalField(props: FieldProps): ReactNode {
  const { required, registry, name, formData, fieldPathId } = props;
  const isProperty = typeof fieldPathId.path.at(-1) === 'string' && use(SwitchedDepth) !== fieldPathId.path.length;
  const schema = registry.schemaUtils.retrieveSchema(props.schema, formData);
  const isUnion = (schema.anyOf ?? schema.oneOf) !== undefined && !constantsOf(schema as Record<string, unknown>);
  const isGroup = isUnion || [schema.type].flat().some((type) => type === 'object' || type === 'array');
  if (required || !isProperty || !isGroup) return <SchemaField {...props} />;
  return <Switched {...props} title={schema.title ?? name} startsOn={schema.default !== undefined} />;
}
