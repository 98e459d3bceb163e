import type { RunEvent } from '@ferrule/core';
import { createLogUpdate } from 'log-update';
import { oneLine, paint } from './text.ts';

type Status = 'running' | Extract<RunEvent, { type: 'call-end' }>['outcome'];

interface Call {
  name: string;
  /** The names from the root down, as a line of a pipe shows them. */
  path: string;
  status: Status;
  durationMs: number;
  startedAt: number;
  /** Its progress while it runs, and its reason once it has failed. */
  note?: string;
  children: Call[];
}

const PROGRESS_EVERY_MS = 5000;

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

function detailOf({ status, durationMs, startedAt, note }: Call): string | undefined {
  if (status === 'pause') return 'waits';
  if (status === 'stopped') return 'set aside';
  if (status === 'result') return `${durationMs} ms`;
  if (status === 'error') return note ? `${durationMs} ms: ${note}` : `${durationMs} ms`;
  const waitedMs = Date.now() - startedAt;
  return waitedMs < 1000 ? note : `${note ?? 'working'}, ${Math.round(waitedMs / 1000)} s`;
}

function label(call: Call, name = call.name): string {
  const detail = detailOf(call);
  return `${paint(...MARKS[call.status])} ${name}${detail ? ` ${paint('dim', detail)}` : ''}`;
}

const isRunning = ({ status }: Call): boolean => status === 'running';

function branches(calls: Call[], indent: string): string[] {
  return calls.flatMap((call, index) => {
    const isLast = index === calls.length - 1;
    return [
      `${indent}${isLast ? '└─' : '├─'} ${label(call)}`,
      ...branches(call.children, indent + (isLast ? '   ' : '│  ')),
    ];
  });
}

/**
 * Shows who calls whom: redrawn in place on a terminal, and otherwise a line for each call that ends. While nothing
 * happens, it says every few seconds what it is waiting for.
 */
export function createTree(stream: NodeJS.WriteStream = process.stderr): Tree {
  const calls = new Map<string | undefined, Call>();
  const roots: Call[] = [];
  const draw = stream.isTTY ? createLogUpdate(stream, { showCursor: true }) : undefined;
  let ticker: NodeJS.Timeout | undefined;

  function start(event: Extract<RunEvent, { type: 'call-start' }>): Call {
    const running = { status: 'running', startedAt: Date.now() } as const;
    const known = calls.get(event.callId);
    if (known) return Object.assign(known, running);
    const { path = [] } = event;
    const names = { name: oneLine(path.at(-1) ?? '', 60), path: oneLine(path.join(' › '), 200) };
    const call: Call = { ...names, ...running, durationMs: 0, children: [] };
    calls.set(event.callId, call);
    (calls.get(event.parentId)?.children ?? roots).push(call);
    return call;
  }

  function record(event: RunEvent): Call | undefined {
    if (event.type === 'call-start') return start(event);
    const call = calls.get(event.callId);
    if (call && event.type === 'call-end') {
      call.status = event.outcome in MARKS ? event.outcome : 'stopped';
      call.durationMs += Number(event.durationMs);
      call.note = event.declined ? 'declined' : oneLine(String(event.error ?? ''), 200);
    } else if (call && event.type === 'progress') {
      call.note = oneLine(event.message ?? '', 60);
    } else return undefined;
    return call;
  }

  function show(changed: Call[]): void {
    if (draw) draw(roots.flatMap((root) => [label(root), ...branches(root.children, '')]).join('\n'));
    else for (const call of changed) stream.write(`${label(call, call.path)}\n`);
  }

  function showWaiting(): void {
    const innermost = [...calls.values()].filter((call) => isRunning(call) && !call.children.some(isRunning));
    if (innermost.length > 0) show(innermost);
  }

  function stopTicking(): void {
    clearInterval(ticker);
    ticker = undefined;
  }

  return {
    onEvent(event) {
      // Streamed text is progress that the caller shows itself, and must not be broken into.
      if (event.type === 'text-delta') ticker?.refresh();
      const call = record(event);
      if (!call) return;
      ticker ??= setInterval(showWaiting, PROGRESS_EVERY_MS).unref();
      if (event.type === 'call-end') ticker.refresh();
      show(event.type === 'call-end' ? [call] : []);
    },
    settle() {
      stopTicking();
      draw?.done();
    },
  };
}
