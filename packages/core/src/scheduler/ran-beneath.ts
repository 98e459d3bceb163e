import type { RunEvent } from '../tool/tool.ts';

const MAX_LINES = 30;
const MAX_LINE_CHARS = 200;

/** What ran is remembered: a sub-agent that fails after a refund must not be asked for the refund again. */
export class RanBeneath {
  /** The latest calls that gave a result, in words. */
  lines: string[] | undefined;
  #inputs: Map<string | undefined, unknown> | undefined;

  constructor(lines: string[] | undefined) {
    this.lines = lines;
  }

  /** Takes the events of one child, whose own have a path of one name. */
  notice(event: RunEvent): void {
    if ((event.path?.length ?? 0) < 2) return;
    if (event.type === 'call-start') (this.#inputs ??= new Map()).set(event.callId, event.input);
    if (event.type !== 'call-end') return;
    const input = this.#inputs?.get(event.callId);
    this.#inputs?.delete(event.callId);
    if (event.outcome !== 'result') return;
    const line = `${event.path!.at(-1)} ${JSON.stringify(input) ?? ''}`.slice(0, MAX_LINE_CHARS).toWellFormed();
    this.lines = [...(this.lines ?? []), line].slice(-MAX_LINES);
  }

  get account(): string | undefined {
    if (!this.lines) return undefined;
    const which =
      this.lines.length < MAX_LINES ? 'these of its own calls' : 'these of its own calls, and maybe earlier ones,';
    return `Before that, ${which} had run, and are not undone:\n${this.lines.join('\n')}`;
  }
}
