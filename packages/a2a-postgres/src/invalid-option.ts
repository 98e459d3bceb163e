export function invalidOption(message: string): TypeError {
  return Object.assign(new TypeError(message), { code: 'invalid-option' });
}
