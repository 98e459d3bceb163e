import { digest } from '../util.ts';
import { cleanName } from './filter.ts';

const MAX_LENGTH = 64;
const HASH_LENGTH = 8;
const SHORTEST_PREFIX = 12;
const HASH_SUFFIX = /_[0-9a-f]{8}$/;

function cleanPrefix(server: string): string {
  return cleanName(server).replace(/^(?![A-Za-z])/, 'mcp_');
}

/** Whether `toolName` could give this name for some tool of the server. */
export function mayBelongTo(server: string, name: string): boolean {
  if (name.startsWith(`${server}__`)) return true;
  const prefix = cleanPrefix(server);
  const start = prefix.length > SHORTEST_PREFIX ? prefix.slice(0, SHORTEST_PREFIX) : `${prefix}__`;
  return name.startsWith(start) && HASH_SUFFIX.test(name);
}

/**
 * `server__tool`, where model APIs allow that and no other pair could spell the same. Otherwise it is cleaned, shortened
 * and given a hash of the real names. It depends on nothing else, so it is the same whichever servers are up.
 */
export function toolName(server: string, tool: string): string {
  const plain = `${server}__${tool}`;
  if (/^[A-Za-z][\w-]*$/.test(plain) && plain.length <= MAX_LENGTH && plain.indexOf('__') === server.length)
    return plain;
  const room = MAX_LENGTH - HASH_LENGTH - '___'.length;
  // The tool's name says more to a model, so the server's gives way first.
  const prefix = cleanPrefix(server).slice(0, Math.max(SHORTEST_PREFIX, room - tool.length));
  return `${prefix}__${cleanName(tool).slice(0, room - prefix.length)}_${digest([server, tool]).slice(0, HASH_LENGTH)}`;
}
