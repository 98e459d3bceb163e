// Secrets that can be told by their place, whatever their value.
export const LEFT_OUT = '(left out)';

const SECRET_NAME = String.raw`(?:(?<!page_?|progress)token|secret|passw(?:or)?d|credentials?|authorization|cookie|(?:api|access|private|secret)[_-]?key)`;
const SECRET_KEY = new RegExp(`${SECRET_NAME}$`, 'i');
/** Tools often give JSON as text, so its quotes may be escaped. The value ends at a quote with the same escape. */
const SECRET_FIELD = new RegExp(String.raw`(${SECRET_NAME}(\\*)"\s*:\s*\2")(?:\2\\\2["\\]|(?!\2")[^"])*`, 'gi');
/** A password may hold an @, so it runs to the last one before the path. */
const URL_PASSWORD = /(:\/\/[^\s/:"\\]{0,256}:)[^\s/"\\]{1,512}@/g;
/** As in a query, a connection string or an environment. */
const SECRET_SETTING = new RegExp(String.raw`(${SECRET_NAME}=)[^\s&;"\\]+`, 'gi');

export function maskText(text: string): string {
  return text
    .replace(SECRET_FIELD, `$1${LEFT_OUT}`)
    .replace(URL_PASSWORD, `$1${LEFT_OUT}@`)
    .replace(SECRET_SETTING, `$1${LEFT_OUT}`);
}

/** A copy of a JSON value with the same left out as of text. `withoutKnown` takes out secrets that are known by value. */
export function maskValue<Value>(value: Value, withoutKnown: (text: string) => string): Value {
  function mask(key: string, field: unknown): unknown {
    if (typeof field !== 'string') return field;
    return SECRET_KEY.test(key) ? LEFT_OUT : maskText(withoutKnown(field));
  }
  return JSON.parse(JSON.stringify(value, mask)) as Value;
}
