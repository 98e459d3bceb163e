// One weather agent, twice: with the provider's own function calling, and with calls written as text.
import { parseArgs } from 'node:util';
import { createAgent } from '@ferrule/agent';
import { defineTool, errorResult } from '@ferrule/core';
import { openaiCompatible, promptedTools } from '@ferrule/function-calling';
import { printable } from '@ferrule/terminal';
import { z } from 'zod';
import { MODEL_OPTIONS, namedModelOption } from './model-option.ts';
import { startWeatherEndpoint } from './stand-ins/weather-endpoint.ts';

const SAMPLE_WEATHER = new Map([
  ['oslo', '4 °C with sleet'],
  ['lisbon', '19 °C and sunny'],
  ['nairobi', '24 °C with showers'],
]);

const weather = defineTool({
  name: 'get_weather',
  description: 'The weather in a city now (sample data)',
  input: z.object({ city: z.string() }),
  repeatable: true,
  run({ city }) {
    const now = SAMPLE_WEATHER.get(city.toLowerCase());
    return now ? `${city} is ${now}.` : errorResult(`There is no station in ${city}.`);
  },
});

const { values, positionals } = parseArgs({ options: MODEL_OPTIONS, allowPositionals: true });
const message = positionals.join(' ') || 'How is the weather in Oslo and Lisbon?';
const named = namedModelOption(values);
const endpoint = named ? undefined : await startWeatherEndpoint();
const native = named ?? openaiCompatible({ model: 'stand-in', baseUrl: endpoint!.url });

for (const [calling, model] of Object.entries({ native, prompted: promptedTools(native) })) {
  const agent = createAgent({ name: 'forecaster', description: 'Tells the weather', model, tools: [weather] });
  console.log(`${calling}: ${printable(await agent.invoke({ message }))}`);
}
endpoint?.close();
