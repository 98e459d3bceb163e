import { A2AError } from '@ferrule/a2a-protocol';

const DEFAULT_PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 500;

export function checkedPageSize(pageSize: number = DEFAULT_PAGE_SIZE): number {
  if (Number.isInteger(pageSize) && pageSize >= 1 && pageSize <= MAX_PAGE_SIZE) return pageSize;
  throw new A2AError('INVALID_PARAMS', `pageSize must be a whole number from 1 to ${MAX_PAGE_SIZE}.`);
}

export function pageOf({ searchParams }: URL): { pageSize: number; pageToken: string | undefined } {
  const pageSize = searchParams.get('pageSize');
  return {
    pageSize: checkedPageSize(pageSize ? Number(pageSize) : undefined),
    pageToken: searchParams.get('pageToken') || undefined,
  };
}
