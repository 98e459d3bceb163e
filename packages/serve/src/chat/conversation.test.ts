import { defineTool } from '@ferrule/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createToolServer } from '../index.ts';
import { Conversation } from './conversation.ts';

async function conversationWith(tool, tenant?) {
  const server = await createToolServer(tool, { chat: true });
  onTestFinished(() => server.close({ graceMs: 0 }));
  const backend = { tool, extensions: [], server: () => server };
  const reader = { caller: { id: 'ann' }, tenant };
  return new Conversation({ backend, reader, request: new Request('http://localhost/chat') }, 'c1');
}

function booking() {
  const booked = vi.fn(() => 'Booked');
  const run = (_input, { answer, ask }) => (answer ? booked() : ask({ message: 'When?', schema: { type: 'object' } }));
  return { booked, book: defineTool({ name: 'book', description: '', run }) };
}

async function asked(conversation, id) {
  const { transcript } = await conversation.say({ id, content: [{ type: 'text', text: 'Book' }] });
  await conversation.untilIdle(transcript);
  return transcript;
}

test('two requests that race with one answer act once, whatever the order of its keys', async () => {
  const { book, booked } = booking();
  const conversation = await conversationWith(book);
  const transcript = await asked(conversation, 'm1');
  const [{ id }] = transcript.steps.openQuestions;
  await conversation.answer(transcript, { [id]: { action: 'accept', value: { day: 1, month: 2 } } });
  await conversation.answer(transcript, { [id]: { value: { month: 2, day: 1 }, action: 'accept' } });
  await conversation.untilIdle(transcript);
  expect([transcript.status, booked.mock.calls.length]).toEqual(['completed', 1]);
});

test("a message, an answer and a cancel reach the tasks of the page's tenant", async () => {
  const conversation = await conversationWith(booking().book, 'north');
  const transcript = await asked(conversation, 'm1');
  await conversation.answer(transcript, { [transcript.steps.openQuestions[0].id]: { action: 'accept', value: {} } });
  await conversation.untilIdle(transcript);
  await asked(conversation, 'm2');
  expect([transcript.status, (await conversation.cancel()).status]).toEqual(['completed', 'canceled']);
});
