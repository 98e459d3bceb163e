/** @internal */
export interface Dispatcher {
  dispatch(options: object, handler: object): boolean;
}

/** Node's fetch gives up on a silent server after this long, whatever our own limit is. @internal */
export const FETCH_IDLE_MS = 300_000;

/** The process's own dispatcher, with any proxy that it has, but with fetch's time limits off. @internal */
export const patientDispatcher: Dispatcher = {
  dispatch(options, handler) {
    // undici shares its dispatcher under one symbol for each version of its handlers.
    const version = 'onRequestStart' in handler ? 2 : 1;
    const shared = globalThis as unknown as Record<symbol, Dispatcher | undefined>;
    const dispatcher =
      shared[Symbol.for(`undici.globalDispatcher.${version}`)] ?? shared[Symbol.for('undici.globalDispatcher.1')]!;
    return dispatcher.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};
