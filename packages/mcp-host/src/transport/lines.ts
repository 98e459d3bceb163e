const EDGE_BYTES = 256;

export interface LineHandlers {
  onLine(line: string): void;
  /** Gets the two ends of a line that was too long to keep. */
  onOversized(head: string, tail: string): void;
}

/** Splits chunks into lines, and never holds much more than `maxBytes`. */
export function splitLines(maxBytes: number, handlers: LineHandlers): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let size = 0;
  let head: string | undefined;

  function add(part: Buffer): void {
    parts.push(part);
    size += part.length;
    if (size <= maxBytes) return;
    const kept = Buffer.concat(parts);
    head ??= kept.toString('utf8', 0, EDGE_BYTES);
    parts = [kept.subarray(-EDGE_BYTES)];
  }

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(10); end !== -1; start = end + 1, end = chunk.indexOf(10, start)) {
      add(chunk.subarray(start, end));
      const [text, oversized] = [Buffer.concat(parts).toString(), head];
      [parts, size, head] = [[], 0, undefined];
      if (oversized === undefined) handlers.onLine(text);
      else handlers.onOversized(oversized, text);
    }
    if (start < chunk.length) add(chunk.subarray(start));
  };
}
