import { digest } from '../json.ts';

// One rule that suits every provider, so a tool keeps its name when a conversation moves.
const LEGAL_NAME = /^[a-zA-Z][\w-]{0,63}$/;
const LEGAL_KEY = /^[\w.-]{1,64}$/;

export interface Names {
  toWire(name: string): string;
  fromWire(name: string): string;
}

function respell(name: string): string {
  return name.replace(/[^\w-]/g, '_').replace(/^(?![a-zA-Z])/, 't_');
}

function withDigest(name: string): string {
  return `${respell(name).slice(0, 55)}_${digest(name, 8)}`;
}

/** Servers leave a template's markup on a name, as in gpt-oss's `pay<|channel|>commentary` and Kimi's `functions.pay:0`. */
function withoutMarkup(name: string): string {
  return name
    .replace(/<\|.*/s, '')
    .trim()
    .replace(/^(functions|default_api)[.:]/, '')
    .replace(/:\d+$/, '');
}

/** Legal names stay as they are. The result does not depend on the order of the list. */
export function mapNames(names: string[]): Names {
  const uses = new Map<string, number>();
  for (const plain of names.map(respell)) uses.set(plain, (uses.get(plain) ?? 0) + 1);
  const toWire = new Map(names.filter((name) => LEGAL_NAME.test(name)).map((name) => [name, name]));
  const fromWire = new Map(toWire);

  function choose(name: string): string {
    if (LEGAL_NAME.test(name)) return name;
    const plain = respell(name);
    let wire = LEGAL_NAME.test(plain) && (uses.get(plain) ?? 0) <= 1 ? plain : withDigest(name);
    while (fromWire.has(wire)) wire = withDigest(`${name} ${wire}`);
    return wire;
  }

  for (const name of names.filter((name) => !toWire.has(name)).sort()) {
    const wire = choose(name);
    toWire.set(name, wire);
    fromWire.set(wire, name);
  }
  return {
    toWire: (name) => toWire.get(name) ?? choose(name),
    fromWire: (name) => fromWire.get(name) ?? fromWire.get(withoutMarkup(name)) ?? name,
  };
}

/** A property name that Claude accepts. */
export function plainKey(key: string): string {
  return LEGAL_KEY.test(key) ? key : `${key.replace(/[^\w.-]/g, '_').slice(0, 57)}_${digest(key, 6)}`;
}
