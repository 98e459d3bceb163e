import { usePolled } from '@ferrule/ui';
import { createContext, use, useEffect } from 'react';
import type { Member } from '../src/model.ts';
import type { Api } from './api.ts';

/** What every part of a signed-in page shares. It ends with the sign-in, and the drafts with it. */
export interface Board extends Api {
  you: Member;
  members: Member[];
  /** How many changes this page has made. Lists load again when it grows. */
  changes: number;
  /** Unsent words, by the item's id. */
  drafts: Record<number, string>;
  /** With `sent`, only if the draft is still that text. */
  setDraft(this: void, id: number, text: string, sent?: string): void;
  /** Does something from a card, and shows a refusal wherever the page is scrolled to. */
  act(this: void, work: () => Promise<unknown>): void;
}

export const BoardContext = createContext<Board>(undefined!);

/** A value that follows the board. Memoize `load`. */
export function useLive<Value>(load: () => Promise<Value>): { value?: Value; error?: string } {
  const { changes } = use(BoardContext);
  const { refresh, ...polled } = usePolled(load);
  useEffect(refresh, [refresh, changes]);
  return polled;
}
