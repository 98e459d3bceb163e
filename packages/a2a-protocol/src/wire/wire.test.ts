import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { A2AError } from '../index.ts';
import {
  readCard,
  readError,
  readEvent,
  readResult,
  readVersion,
  writeEvent,
  writeJsonRpcError,
  writeRestError,
  writeTask,
} from './index.ts';

const wire = (value) => JSON.parse(JSON.stringify(value));
const file = { filename: fc.constant('a.bin'), mediaType: fc.constant('application/x-any') };
const part = fc.oneof(
  fc.record({ text: fc.string() }),
  fc.record({ data: fc.jsonValue({ maxDepth: 2 }) }),
  fc.record({ data: fc.constant([1]), metadata: fc.constant({ mine: true }) }),
  fc.record({ raw: fc.base64String(), ...file }),
  fc.record({ url: fc.constant('https://files.example/a'), ...file }),
);

test.each(['0.3', '0.3-proto', '0.1'] as const)('any parts survive the trip through %s', (style) =>
  fc.assert(
    fc.property(fc.array(part), fc.constantFrom('TASK_STATE_CANCELED', 'TASK_STATE_INPUT_REQUIRED'), (parts, state) => {
      const message = { messageId: 'm', role: 'ROLE_AGENT', parts };
      const task = wire({
        id: 't',
        contextId: 'c',
        status: { state, message },
        history: [message],
        artifacts: [{ artifactId: '0', parts }],
      });
      expect(readResult('GetTask', wire(writeTask(task, style)), style)).toEqual(task);
    }),
    { seed: 1 },
  ),
);

test('0.3 spells a status update one way in JSON-RPC and another in REST', () => {
  const ids = { taskId: 't', contextId: 'c' };
  const event = { statusUpdate: { ...ids, status: { state: 'TASK_STATE_CANCELED' } } } as const;
  expect(writeEvent(event, '0.3', true)).toEqual({
    kind: 'status-update',
    ...ids,
    status: { state: 'canceled' },
    final: true,
  });
  expect(writeEvent(event, '0.3-proto', true)).toEqual({
    statusUpdate: { ...ids, status: { state: 'TASK_STATE_CANCELLED' }, final: true },
  });
});

test('sloppy events are read as far as they go, and unknown ones are skipped', () => {
  expect(
    readEvent({ task: { id: 't', status: { state: 3, message: { parts: null } }, artifacts: [{}], history: null } }),
  ).toMatchObject({
    task: {
      contextId: '',
      status: { state: 'TASK_STATE_COMPLETED', message: { role: 'ROLE_AGENT', parts: [] } },
      artifacts: [{ artifactId: '0', parts: [] }],
    },
  });
  expect([readEvent({ somethingNew: {} }), readEvent(null)]).toEqual([undefined, undefined]);
});

test('errors are told by reason, whichever status a version gave them', () => {
  const error = new A2AError('TASK_NOT_CANCELABLE', 'No.', { metadata: { taskId: 't' } });
  const expected = { reason: error.reason, message: 'No.', metadata: { taskId: 't' } };
  expect(readError(writeJsonRpcError(error))).toMatchObject(expected);
  for (const status of [400, 409]) expect(readError(writeRestError(error).error, status)).toMatchObject(expected);
  expect(
    [readError({ code: -32002 }), readError({}, 409), readError({}, 415), readError({}, 502)].map(
      (each) => each?.reason,
    ),
  ).toEqual(['TASK_NOT_CANCELABLE', 'TASK_NOT_CANCELABLE', 'CONTENT_TYPE_NOT_SUPPORTED', undefined]);
  expect(readError(writeJsonRpcError(new A2AError('MY_OWN', 'No.')))!.reason).toBe('MY_OWN');
});

test('versions and older cards', () => {
  expect(['1.0.1', '0.3.0', '0.2.5', '0.1', '1.1', '99.0', ''].map(readVersion)).toEqual([
    '1.0',
    '0.3',
    '0.3',
    '0.1',
    undefined,
    undefined,
    undefined,
  ]);
  expect(readCard({ name: 'Old', url: 'u', skills: [{ id: 's', tags: null }] })).toMatchObject({
    supportedInterfaces: [{ url: 'u', protocolBinding: 'JSONRPC', protocolVersion: '0.1' }],
    skills: [{ id: 's', tags: [] }],
  });
  expect(
    readCard({
      url: 'u',
      protocolVersion: '0.3.0',
      securitySchemes: { k: { type: 'apiKey', in: 'header', name: 'X' } },
      security: [{ k: [] }],
    }),
  ).toMatchObject({
    securitySchemes: { k: { apiKeySecurityScheme: { location: 'header', name: 'X' } } },
    securityRequirements: [{ schemes: { k: { list: [] } } }],
  });
});
