// Which addresses a webhook may have (§13.2).
import { BlockList, isIP } from 'node:net';
import { invalidOption } from '../invalid-option.ts';

/** IANA's special-purpose ranges. IPv4 rules also match IPv4-mapped IPv6 addresses. */
const PRIVATE_RANGES = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
  '::/96',
  '::ffff:0:0:0/96',
  '64:ff9b::/96',
  '64:ff9b:1::/48',
  '100::/64',
  '2001::/23',
  '2001:db8::/32',
  '2002::/16',
  '3fff::/20',
  'fc00::/7',
  'fe80::/10',
  'fec0::/10',
  'ff00::/8',
];

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');
export const bareHost = (host: string): string => host.replace(/^\[|\]$|\.$/g, '').toLowerCase();

/** An empty prefix would be read as /0, which allows every address. */
function isRange(entry: string): boolean {
  const [, address = '', prefix = 0] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(entry) ?? [];
  return isIP(address) !== 0 && Number(prefix) <= (isIP(address) === 4 ? 32 : 128);
}

function listOf(ranges: string[]): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [address = '', prefix] = range.split('/');
    if (prefix === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(prefix), familyOf(address));
  }
  return list;
}

/** Makes the test of whether `host`, found at `address`, may be called. */
export function createAddressPolicy(allow: string[] = []): (host: string, address: string) => boolean {
  const entries = allow.map(bareHost);
  const ranges = entries.filter(isRange);
  const names = entries.filter((entry) => !ranges.includes(entry));
  const malformed = names.find((name) => !/^[\w.-]+$/.test(name));
  if (malformed !== undefined)
    throw invalidOption(`push.allow takes host names, addresses and CIDR ranges, not "${malformed}".`);
  const allowed = listOf(ranges);
  const refused = listOf(PRIVATE_RANGES);
  return (host, address) => {
    if (names.includes(bareHost(host))) return true;
    if (!isIP(address)) return false;
    return allowed.check(address, familyOf(address)) || !refused.check(address, familyOf(address));
  };
}
