import type { RunEvent } from '@ferrule/core';
import { createLogUpdate } from 'log-update';
import { oneLine, paint } from './text.ts';

type Status = 'running' | Extract<RunEvent, { type: 'call-end' }>['outcome'];
type Call = { name: string; status: Status; durationMs: number; note?: string; children: Call[] };

const MARKS: Record<Status, [Parameters<typeof paint>[0], string]> = {
  running: ['cyan', '…'],
  result: ['green', '✓'],
  error: ['red', '✗'],
  pause: ['yellow', '?'],
  stopped: ['dim', '·'],
};

export interface Tree {
  onEvent(this: void, event: RunEvent): void;
  /** Leaves what is drawn on the screen, so that other output can follow. The next event draws anew below it. */
  settle(this: void): void;
}

function label({ name, status, durationMs, note }: Call): string {
  const detail =
    status === 'running' ? note : status === 'pause' ? 'asks' : status === 'stopped' ? 'set aside' : `${durationMs} ms`;
  return `${paint(...MARKS[status])} ${name}${detail ? ` ${paint('dim', detail)}` : ''}`;
}

function branches(calls: Call[], indent: string): string[] {
  return calls.flatMap((call, index) => {
    const isLast = index === calls.length - 1;
    return [
      `${indent}${isLast ? '└─' : '├─'} ${label(call)}`,
      ...branches(call.children, indent + (isLast ? '   ' : '│  ')),
    ];
  });
}

/** Shows who calls whom: redrawn in place on a terminal, and otherwise a line for each call that ends. */
export function createTree(stream: NodeJS.WriteStream = process.stderr): Tree {
  const calls = new Map<string | undefined, Call>();
  const roots: Call[] = [];
  const draw = stream.isTTY ? createLogUpdate(stream, { showCursor: true }) : undefined;

  function record(event: RunEvent): Call | undefined {
    let call = calls.get(event.callId);
    if (event.type === 'call-start') {
      if (!call) {
        calls.set(
          event.callId,
          (call = { name: oneLine(event.path?.at(-1) ?? '', 60), status: 'running', durationMs: 0, children: [] }),
        );
        (calls.get(event.parentId)?.children ?? roots).push(call);
      }
      call.status = 'running';
    } else if (call && event.type === 'call-end') {
      call.status = event.outcome in MARKS ? event.outcome : 'stopped';
      call.durationMs += Number(event.durationMs);
    } else if (call && event.type === 'progress') {
      call.note = oneLine(event.message ?? '', 60);
    } else return undefined;
    return call;
  }

  return {
    onEvent(event) {
      const call = record(event);
      if (!call) return;
      if (draw) draw(roots.flatMap((root) => [label(root), ...branches(root.children, '')]).join('\n'));
      else if (event.type === 'call-end')
        stream.write(`${label({ ...call, name: oneLine(event.path?.join(' › ') ?? '', 200) })}\n`);
    },
    settle: () => draw?.done(),
  };
}
