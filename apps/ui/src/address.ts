// What the page shows is in its address, after the #, so that it can be linked to and Back works.
import { useSyncExternalStore } from 'react';

export type Address = Record<string, string | undefined>;

const read = (hash: string): Address => Object.fromEntries(new URLSearchParams(hash.slice(1)));

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useAddress(): Address {
  return read(useSyncExternalStore(subscribe, () => location.hash));
}

/** The present address with some parts changed. */
export function linkTo(changes: Address): string {
  const parts = Object.entries({ ...read(location.hash), ...changes }).filter(([, value]) => value) as string[][];
  return parts.length === 0 ? '/' : `/#${new URLSearchParams(parts)}`;
}

/** It does not go through `location`, where an empty fragment scrolls to the top. */
export function goTo(changes: Address, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](null, '', linkTo(changes));
  dispatchEvent(new HashChangeEvent('hashchange'));
}
