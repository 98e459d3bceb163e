import { expect, test, vi } from 'vitest';
import { FerruleError } from './error.ts';

test('instanceof holds across two copies of the package, and still tells subclasses apart', async () => {
  vi.resetModules();
  const { FerruleError: Other } = await import('./error.ts');
  class Special extends FerruleError {}
  expect(Other).not.toBe(FerruleError);
  expect(new Other('limit', '') instanceof FerruleError).toBe(true);
  expect(new Error('') instanceof FerruleError).toBe(false);
  expect(new Other('limit', '') instanceof Special).toBe(false);
  expect(new Special('limit', '') instanceof Special).toBe(true);
});
