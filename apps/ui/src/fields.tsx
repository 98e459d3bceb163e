// Data for a person to read. Nothing in it is hidden, so that what is approved is what is seen.
import { Fragment, type ReactNode } from 'react';

/** Deeper values are shown as JSON, since each level takes some of the page's width. */
const DEEPEST = 4;
const INVISIBLE = /[\p{Cf}\p{Zl}\p{Zp}]|(?![\n\t])\p{Cc}/gu;

/** Spells out control, invisible and direction-changing characters. */
export function visible(text: string): string {
  const spell = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(INVISIBLE, (found) => found.split('').map(spell).join(''));
}

/** `orderId` and `order_id` both read "Order id". */
export function labelOf(name: string): string {
  const words = name
    .replace(/(?<=[a-z\d])[A-Z](?![A-Z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/(?<=[^_-])[_-](?=[^_-])/g, ' ');
  return visible(words.charAt(0).toUpperCase() + words.slice(1));
}

export function Json({ value }: { value: unknown }): ReactNode {
  return <pre tabIndex={0}>{visible(JSON.stringify(value, null, 2) ?? '')}</pre>;
}

function scalarText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'string' ? visible(value) : JSON.stringify(value);
}

function isEmpty(value: unknown): boolean {
  if (value === null || value === undefined || value === '') return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}

/** A value as labelled fields. */
export function Fields({ value, depth = 0 }: { value: unknown; depth?: number }): ReactNode {
  if (isEmpty(value)) return <em className="text-body-secondary">{value == null ? 'None' : 'Empty'}</em>;
  if (typeof value !== 'object') return <span className="plain">{scalarText(value)}</span>;
  if (depth >= DEEPEST) return <Json value={value} />;
  if (Array.isArray(value))
    return (
      <ol className="mb-0 ps-4">
        {value.map((item, index) => (
          <li key={index}>
            <Fields value={item} depth={depth + 1} />
          </li>
        ))}
      </ol>
    );
  return (
    <dl className="fields">
      {Object.entries(value!).map(([name, field]) => (
        <Fragment key={name}>
          <dt title={name}>{labelOf(name)}</dt>
          <dd>
            <Fields value={field} depth={depth + 1} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
