import { goTo, type Api } from '@ferrule/ui';
import { useEffect, useState } from 'react';

/** Not a cookie, which every other port of this host would be sent too. */
export function takeToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return;
  localStorage.setItem('token', token);
  goTo({ token: '' }, 'replaceState');
}

export async function request(path: string, body?: unknown): Promise<Response> {
  const response = await fetch(`/api/${path}`, {
    headers: { authorization: `Bearer ${localStorage.getItem('token')}`, 'content-type': 'application/json' },
    ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
  }).catch(() =>
    Promise.reject(new Error('The console is not running. Start it again, and this page will reconnect.')),
  );
  if (!response.ok) throw new Error(((await response.json()) as { error: string }).error);
  return response;
}

export async function call<T>(path: string, body?: unknown): Promise<T> {
  return (await request(path, body)).json() as Promise<T>;
}

export const staffApi: Api = (path, body) => call(`staff${path}`, body);

/** Loads again when `key` changes. A failure keeps the last value: the connection banner tells of it. */
export function useLoaded<T>(path: string, key?: unknown): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => void call<T>(path).then(setValue, () => {}), [path, key]);
  return value;
}
