import { expect, test } from 'vitest';
import { maskText, maskValue } from './secrets.ts';

test.each([
  ['postgres://app:p@ss@db:5432/shop', 'postgres://app:(left out)@db:5432/shop'],
  ['redis://:hunter2@cache', 'redis://:(left out)@cache'],
  ['https://x.test/a?api_key=abc&page=2', 'https://x.test/a?api_key=(left out)&page=2'],
  ['Server=db;Password=abc;User=app', 'Server=db;Password=(left out);User=app'],
  ['http://host:8080/a@b and pageToken=5', 'http://host:8080/a@b and pageToken=5'],
])('%s', (text, masked) => expect(maskText(text)).toBe(masked));

test('a value is masked at any depth, and in JSON that is given as text', () => {
  const value = { list: [{ apiKey: 'k' }], text: '{"password":"p"} known', inputTokens: 5 };
  expect(maskValue(value, (text) => text.replace('known', '-'))).toEqual({
    list: [{ apiKey: '(left out)' }],
    text: '{"password":"(left out)"} -',
    inputTokens: 5,
  });
});
