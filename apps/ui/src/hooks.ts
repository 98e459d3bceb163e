import { createContext, use, useCallback, useEffect, useState } from 'react';

const POLL_EVERY_MS = 1500;

/** When its value changes, as after a reconnection, the errors of the actions within are no longer shown. */
export const ErrorScope = createContext<unknown>(undefined);

interface Action {
  busy: boolean;
  error?: string;
  run(this: void, work: () => Promise<unknown>): void;
  clearError(this: void): void;
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  function run(work: () => Promise<unknown>): void {
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error: Error) => setState({ busy: false, error: error.message }),
    );
  }
  const clearError = useCallback(() => setState(({ busy }) => ({ busy })), []);
  const scope = use(ErrorScope);
  useEffect(clearError, [clearError, scope]);
  return { ...state, run, clearError };
}

interface Polled<Value> {
  /** The last value that was loaded. It stays through a failure. */
  value?: Value;
  /** Why the last load failed. */
  error?: string;
  refresh(this: void): void;
}

/** Loads a value again and again, one request at a time. It starts over when `load` changes, so memoize that. */
export function usePolled<Value>(load: () => Promise<Value>): Polled<Value> {
  const [state, setState] = useState<{ value?: Value; error?: string }>({});
  const [refreshes, setRefreshes] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function poll(): Promise<void> {
      const outcome = await load().then(
        (value) => ({ value, error: undefined }),
        (error: Error) => ({ error: error.message }),
      );
      if (!isCurrent) return;
      setState((before) => ({ ...before, ...outcome }));
      timer = setTimeout(() => void poll(), POLL_EVERY_MS);
    }
    void poll();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [load, refreshes]);
  return { ...state, refresh: useCallback(() => setRefreshes((count) => count + 1), []) };
}
