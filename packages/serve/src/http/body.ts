import { A2AError, toPart, type Part, type TaskAnswer } from '@ferrule/a2a-protocol';
import { type Json, type Tool } from '@ferrule/core';
import { parseJson, readJson } from '../routing/json.ts';
import { valueOfCallersText } from '../schema/callers-text.ts';
import { fieldsOf } from '../schema/fields.ts';

const MAX_FORM_FIELDS = 100_000;

/** A parsed field takes far more memory than its text, so the fields are counted first. */
function checkFieldCount(body: Buffer, separator: string): void {
  let count = 0;
  for (let index = body.indexOf(separator); index >= 0; index = body.indexOf(separator, index + 1)) {
    if (++count > MAX_FORM_FIELDS)
      throw new A2AError('REQUEST_TOO_LARGE', `The form has more than the limit of ${MAX_FORM_FIELDS} fields.`);
  }
}

export async function readAnswers(request: Request): Promise<Record<string, TaskAnswer>> {
  const body = await readJson(request);
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body as Record<string, TaskAnswer>;
  throw new A2AError('INVALID_PARAMS', 'The body must be an object of answers, by question id.');
}

/** An HTML form sends only text, and sends a field that was left empty as empty text. */
function inputOfForm(entries: [string, string][], tool: Tool): Json {
  const fields = fieldsOf(tool.inputSchema);
  const filled = entries.filter(([, value]) => value !== '');
  const input = new Map<string, Json>();
  for (const [name, group] of Map.groupBy(filled, ([key]) => key.replace(/\[\]$/, ''))) {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    const values = group.map(([, value]) => value);
    // A list is sent by repeating its name, so a lone value is one item, commas and all, unless it is a list in JSON.
    const isList =
      field?.type === 'array' ? values.length > 1 || !/^\s*\[.*\]\s*$/s.test(values[0]!) : values.length > 1;
    // An unticked checkbox sends nothing, so forms put a hidden "false" of the same name before it.
    if (!isList || field?.type === 'boolean') input.set(name, valueOfCallersText(values.at(-1)!, field));
    else
      input.set(
        name,
        values.map((value) => valueOfCallersText(value, field?.items as typeof field)),
      );
  }
  return Object.fromEntries(input);
}

async function readMultipart(request: Request, tool: Tool): Promise<{ input: unknown; files: Part[] }> {
  const body = Buffer.from(await request.arrayBuffer());
  const boundary = /boundary="?([^";]+)/i.exec(request.headers.get('content-type') ?? '')?.[1];
  if (boundary) checkFieldCount(body, `--${boundary}\r\n`);
  const form = await new Response(body, { headers: request.headers }).formData().catch(() => {
    throw new A2AError(
      'INVALID_PARAMS',
      'The body is not a valid multipart form with the boundary of its Content-Type.',
    );
  });
  const files: Part[] = [];
  const entries: [string, string][] = [];
  const fields = fieldsOf(tool.inputSchema);
  for (const [name, part] of form) {
    if (typeof part === 'string') entries.push([name, part]);
    // OpenAPI's clients send a field that is an object as a JSON part.
    else if (Object.hasOwn(fields, name) && part.type.startsWith('application/json'))
      entries.push([name, await part.text()]);
    // A file input that was left empty sends a file with no name and no bytes.
    else if (part.name || part.size > 0) {
      const base64 = Buffer.from(await part.arrayBuffer()).toString('base64');
      files.push(toPart({ type: 'file', name: part.name, mediaType: part.type || 'application/octet-stream', base64 }));
    }
  }
  return { input: inputOfForm(entries, tool), files };
}

/** The tool's input, from JSON or a form, and the files that came with it. */
export async function readCall(request: Request, tool: Tool): Promise<{ input: unknown; files?: Part[] }> {
  const type = request.headers.get('content-type') ?? '';
  if (/^multipart\//i.test(type)) return readMultipart(request, tool);
  if (!/^application\/x-www-form-urlencoded/i.test(type)) return { input: parseJson(await request.text()) };
  const text = await request.text();
  // curl labels any body as a form.
  if (text.trimStart().startsWith('{')) return { input: parseJson(text) };
  checkFieldCount(Buffer.from(text), '&');
  return { input: inputOfForm([...new URLSearchParams(text)], tool) };
}
