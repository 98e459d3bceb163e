import { expect, test } from 'vitest';
import { webAddressOf, withAbsoluteLinks } from './repository.ts';

const ADDRESS = 'https://example.com/team/ferrule';
const rewrite = (markdown) => withAbsoluteLinks(markdown, ADDRESS, 'packages/core');

test.each([ADDRESS, `${ADDRESS}/`, { url: `git+${ADDRESS}.git` }])('the setting may be %j', (setting) => {
  expect(webAddressOf(setting)).toBe(ADDRESS);
});

test.each([undefined, '', 'team/ferrule'])('%j is refused', (setting) => {
  expect(() => webAddressOf(setting)).toThrow('Set `repository`');
});

test('relative links and images lead to the repository', () => {
  expect(rewrite('[`serve`](../serve/README.md#chat) ![A page](../../docs/page.png)')).toBe(
    `[\`serve\`](${ADDRESS}/blob/main/packages/serve/README.md#chat) ![A page](${ADDRESS}/raw/main/docs/page.png)`,
  );
});

test.each(['[Up](#top)', '[Out](https://example.org)', '`tools[0](input)`', '```ts\ntools[0](input);\n```'])(
  '%j stays',
  (markdown) => expect(rewrite(markdown)).toBe(markdown),
);
