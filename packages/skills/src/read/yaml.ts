import { isScalar, parseDocument, visit, type Document } from 'yaml';

/** Each alias costs a search of the whole document. */
const MAX_ALIASES = 200;

/** Parses in time proportional to the text, which the library's own check for repeated keys does not. */
export function parseYaml(text: string): { document: Document; value: unknown } {
  const document = parseDocument(text, { logLevel: 'silent', prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  if (error) throw error;
  let aliases = 0;
  visit(document, {
    Alias() {
      if (++aliases > MAX_ALIASES) throw new Error(`it has more than ${MAX_ALIASES} aliases.`);
    },
    Map(_place, { items }) {
      const keys = new Set(items.map(({ key }) => (isScalar(key) ? key.value : key)));
      if (keys.size < items.length) throw new Error('a key is given twice.');
    },
  });
  return { document, value: document.toJS() };
}
