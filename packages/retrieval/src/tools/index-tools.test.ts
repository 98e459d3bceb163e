import { expect, test } from 'vitest';
import { toolNamed, topicEmbedder } from '../fixtures/helpers.ts';
import { indexTools, type IndexToolsOptions } from '../index.ts';

const tools = [
  toolNamed('getWeather', 'The forecast for a city'),
  toolNamed('send_refund', 'Returns a payment'),
  toolNamed('list_issues', 'Open tickets on GitHub'),
  toolNamed('zh', '查询城市的天气预报'),
  toolNamed('zh2', '把文本翻译成英文'),
  toolNamed('ja', 'ホテルを予約する'),
  toolNamed('ko', '항공권을 검색합니다'),
  toolNamed('th', 'ค้นหาร้านอาหารใกล้เคียง'),
  toolNamed('ru', 'Прогноз погоды'),
  toolNamed('hi', 'मौसम की जानकारी'),
  toolNamed('ar', 'تَرْجَمَة النصوص'),
  toolNamed('fr', 'Réserver un café'),
  toolNamed('office', 'An assistant.\n- Payroll: Pays salaries\n- Travel: Books sleeper trains'),
];
const names = async (query: string, options?: IndexToolsOptions) =>
  (await (await indexTools(tools, options)).search(query)).map(({ name }) => name);

test.each(
  Object.entries({
    'What is the WEATHER?': 'getWeather',
    'refunding payments': 'send_refund',
    github: 'list_issues',
    ｉｓｓｕｅ: 'list_issues',
    明天北京天气怎么样: 'zh',
    请帮我翻译这个PDF: 'zh2',
    東京のホテル: 'ja',
    항공권: 'ko',
    อยากหาร้านอาหาร: 'th',
    'какая погода': 'ru',
    मौसम: 'hi',
    ترجمة: 'ar',
    cafe: 'fr',
    'book a train': 'office',
  }),
)('%s finds %s', async (query, name) => expect((await names(query))[0]).toBe(name));

test('gives the very tools, up to the limit, and none for no match', async () => {
  const index = await indexTools(tools);
  expect((await index.search('weather', { limit: 1 }))[0]).toBe(tools[0]);
  expect(await index.search('weather refund issues', { limit: 2 })).toHaveLength(2);
  for (const query of ['', 'the of', 'xylophone', '__proto__']) expect(await index.search(query)).toEqual([]);
  expect(await index.search(`${'filler '.repeat(100_000)} weather`)).toEqual([tools[0]]);
  await expect(index.search('a', { limit: -1 })).rejects.toMatchObject({ code: 'invalid-option' });
});

test('ranks by meaning, by examples and by mappings', async () => {
  expect(await names('umbrella')).toEqual([]);
  expect((await names('umbrella', { embedder: topicEmbedder() }))[0]).toBe('getWeather');
  expect(
    await names('umbrellas', { examples: { getWeather: ['Do I need an umbrella?'], gone: ['umbrella'] } }),
  ).toEqual(['getWeather']);
  const mappings = [
    { query: /BUG-\d+/g, tools: ['list_issues', 'gone'] },
    { query: 'bad weather', tools: ['send_refund'] },
  ];
  expect(await names('BUG-7 weather', { mappings })).toEqual(['list_issues', 'getWeather']);
  expect(await names('the weather was bad', { mappings })).toEqual(['send_refund', 'getWeather']);
});

test('an exact code is not buried by meaning', async () => {
  const many = [
    ...Array.from({ length: 60 }, (_, i) => toolNamed(`t${i}`, i < 20 ? 'rain' : 'dog')),
    toolNamed('code', 'E4417'),
  ];
  const found = await (await indexTools(many, { embedder: topicEmbedder() })).search('umbrella E4417', { limit: 3 });
  expect(found.map(({ name }) => name)).toContain('code');
});
