import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { startBoard } from './fixtures/board.ts';

async function post(url, headers, body = '{}') {
  const [response] = await once(request(url, { method: 'POST', headers, agent: false }).end(body), 'response');
  return `${response.statusCode} ${await text(response)}`;
}

test.each(['/mcp', '/api/list_items'])('%s checks the token, Host, Origin and size', async (path) => {
  const { url, token } = await startBoard();
  const signed = { authorization: `Bearer ${token}` };
  expect(await post(url + path, {})).toMatch(/^401/);
  expect(await post(url + path, { authorization: 'Bearer board_wrong' })).toMatch(/^401/);
  for (const host of ['board.example', 'localhost.example'])
    expect(await post(url + path, { ...signed, host })).toMatch(/^403.*Host/);
  for (const origin of ['https://board.example', 'null', 'http://127.0.0.1:1'])
    expect(await post(url + path, { ...signed, origin })).toMatch(/^403.*Origin/);
  expect(await post(url + path, { ...signed, 'content-length': 300_000 })).toMatch(/^413/);
});

test('bad input is refused by name, and changes nothing', async () => {
  const { url, token, ada } = await startBoard();
  expect(await post(`${url}/api/propose_item`, { authorization: `Bearer ${token}` }, '{')).toMatch(/^400.*not JSON/);
  await expect(ada('propose_item', { title: 'x'.repeat(201) })).rejects.toThrow(/title.*200/);
  await expect(ada('propose_item', { title: 'a\0b' })).rejects.toThrow('NUL');
  await expect(ada('propose_item', { title: 'x', author: 'Grace' })).rejects.toThrow('author');
  await expect(ada('add_comment', { id: 7, text: 'Hi' })).rejects.toThrow('There is no item 7.');
  await expect(ada('constructor')).rejects.toThrow('no such operation');
  expect((await ada('get_history')).changes).toHaveLength(1);
});

test('the page allows no inline or foreign script', async () => {
  const policy = (await fetch((await startBoard()).url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'; script-src 'self';");
});
