/** It has the `code` that a `FerruleError` would have, so one test finds a wrong option in any package. */
export function invalidOption(message: string): TypeError {
  return Object.assign(new TypeError(message), { code: 'invalid-option' });
}
