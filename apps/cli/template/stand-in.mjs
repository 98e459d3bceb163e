// No language model: a few rules, so that the folder runs with no key. Name a real model in agent.yaml and delete this.
export default {
  name: 'stand-in',
  async generate({ messages }) {
    const { role, content } = messages.at(-1);
    const reply = (part) => ({ message: { role: 'assistant', content: [part] } });
    const say = (text) => reply({ type: 'text', text: `(A stand-in, no language model.) ${text}` });
    if (role === 'tool') return say(content[0].content[0].text);
    const item = /^order (.+)/i.exec(content[0].text)?.[1];
    if (item) return reply({ type: 'tool-call', id: crypto.randomUUID(), name: 'place_order', input: { item } });
    const [, source, passage] = /<passage source="(.*?)".*\n([^]*?)\n<\/passage>/.exec(content[1]?.text) ?? [];
    if (passage) return say(`${passage} (${source})`);
    return say('Try "When is the shop open?" or "Order tea", or name a real model in agent.yaml.');
  },
};
