// Each entry is a Tool, or the options of defineTool.
export default [
  {
    name: 'place_order',
    description: 'Order an item from the shop.',
    input: { type: 'object', properties: { item: { type: 'string' } }, required: ['item'] },
    run: ({ item }) => `This sample tool would now order ${item}.`,
  },
];
