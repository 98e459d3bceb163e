// The OpenAPI paths of the inbox and of the operator's routes.
import type { JsonSchema } from '@ferrule/core';

export const ANSWER: JsonSchema = {
  type: 'object',
  required: ['action'],
  properties: {
    action: { enum: ['accept', 'decline', 'cancel'] },
    value: {},
    edits: { type: 'object', description: "With accept: new values for the question's `editable` fields." },
    reason: { type: 'string', description: 'With decline.' },
  },
};

const TEXT = { type: 'string' };
const json = (schema: JsonSchema): object => ({ 'application/json': { schema } });
const query = (name: string, schema: JsonSchema = TEXT): object => ({ name, in: 'query', schema });
const inPath = (name: string): object[] => [{ name, in: 'path', required: true, schema: TEXT }, query('tenant')];
const PAGING = [query('tenant'), query('pageSize', { type: 'integer', minimum: 1, maximum: 500 }), query('pageToken')];

const STATE = {
  enum: ['submitted', 'working', 'input-required', 'auth-required', 'completed', 'failed', 'canceled', 'rejected'],
};
const TASK = {
  type: 'object',
  required: ['id', 'conversationId', 'tool', 'state', 'updatedAt'],
  properties: { id: TEXT, conversationId: TEXT, tool: TEXT, state: STATE, updatedAt: TEXT, error: TEXT },
};
const QUESTION = { type: 'object', required: ['id', 'kind', 'message', 'path', 'audience', 'taskId', 'askedAt'] };

function page(name: string, item: JsonSchema): object {
  return json({
    type: 'object',
    required: [name, 'nextPageToken'],
    properties: { [name]: { type: 'array', items: item }, nextPageToken: TEXT },
  });
}

function operation(operationId: string, description: string, content: object, more: object = {}): object {
  const refusal = { description: 'The request was refused.', content: json({ type: 'object', required: ['error'] }) };
  return { operationId, description, ...more, responses: { 200: { description: 'Done.', content }, default: refusal } };
}

export const INBOX_PATHS: object = {
  '/inbox': {
    get: operation(
      'inbox.list',
      "The open questions for the reader's roles, oldest first.",
      page('questions', QUESTION),
      { parameters: PAGING },
    ),
  },
  '/inbox/{questionId}': {
    parameters: inPath('questionId'),
    post: operation(
      'inbox.answer',
      'Answers a question. 409 once it is closed, and 404 outside its audience.',
      json({ type: 'object' }),
      {
        requestBody: { required: true, content: json(ANSWER) },
      },
    ),
  },
};

export const ADMIN_PATHS: object = {
  '/admin/calls': {
    get: operation('admin.list', "Every caller's tasks, newest first.", page('tasks', TASK), {
      parameters: [
        query('state', STATE),
        query('caller'),
        query('tool'),
        query('olderThanMs', { type: 'number' }),
        ...PAGING,
      ],
    }),
  },
  '/admin/calls/{id}': {
    parameters: inPath('id'),
    get: operation('admin.get', 'A task with its trail and its real error.', json(TASK)),
  },
  '/admin/calls/{id}/retry': {
    parameters: inPath('id'),
    post: operation('admin.retry', 'Gives a new task that goes on from a failed one.', json(TASK), {
      requestBody: { content: json({ type: 'object', properties: { force: { type: 'boolean' } } }) },
    }),
  },
  '/admin/calls/{id}/cancel': {
    parameters: inPath('id'),
    post: operation('admin.cancel', 'Cancels a task.', json(TASK)),
  },
  '/admin/callers/{callerId}': {
    parameters: inPath('callerId'),
    get: operation('admin.exportCaller', "One caller's tasks with their trails, one to a line.", {
      'application/x-ndjson': {},
    }),
    delete: operation(
      'admin.deleteCaller',
      "Cancels and deletes one caller's tasks.",
      json({ type: 'object', required: ['deleted', 'remaining'] }),
    ),
  },
};
