import { A2AError } from '@ferrule/a2a-protocol';

export function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new A2AError('INVALID_PARAMS', 'The path is not validly percent-encoded.');
  }
}

/** As in A2A's REST binding, a tenant may stand before the path. */
export function tenantOf(
  { tenants }: { tenants?: string[] },
  inPath: string | undefined,
  url: URL,
): string | undefined {
  const tenant = inPath === undefined ? url.searchParams.get('tenant') || undefined : decoded(inPath);
  if (tenant === undefined || tenants?.includes(tenant) !== false) return tenant;
  throw new A2AError('INVALID_PARAMS', 'Invalid tenant: this agent has no such tenant.');
}
