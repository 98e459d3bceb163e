import { A2AError, toPart, type Part, type TaskAnswer } from '@ferrule/a2a-protocol';
import { valueOfText, type Json, type Tool } from '@ferrule/core';
import { fieldsOf } from '../fields.ts';

async function readJson(request: Request): Promise<unknown> {
  const text = await request.text();
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch {
    throw new A2AError('INVALID_PARAMS', 'The body is not valid JSON.');
  }
}

export async function readAnswers(request: Request): Promise<Record<string, TaskAnswer>> {
  const body = await readJson(request);
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body as Record<string, TaskAnswer>;
  throw new A2AError('INVALID_PARAMS', 'The body must be an object of answers, by question id.');
}

/** An HTML form sends only text, and sends a field that was left empty as empty text. */
function inputOfForm(entries: [string, unknown][], tool: Tool): Json {
  const fields = fieldsOf(tool.inputSchema);
  const filled = entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1] !== '');
  const input = new Map<string, Json>();
  for (const [name, group] of Map.groupBy(filled, ([key]) => key)) {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    const values = group.map(([, value]) => value);
    // An unticked checkbox sends nothing, so forms put a hidden "false" of the same name before it.
    if (values.length === 1 || field?.type === 'boolean') input.set(name, valueOfText(values.at(-1)!, field));
    else
      input.set(
        name,
        values.map((value) => valueOfText(value, field?.items as typeof field)),
      );
  }
  return Object.fromEntries(input);
}

async function readMultipart(request: Request, tool: Tool): Promise<{ input: unknown; files: Part[] }> {
  const form = await request.formData().catch(() => {
    throw new A2AError(
      'INVALID_PARAMS',
      'The body is not a valid multipart form with the boundary of its Content-Type.',
    );
  });
  const files: Part[] = [];
  for (const [, file] of form) {
    // A file input that was left empty sends a file with no name and no bytes.
    if (typeof file === 'string' || (!file.name && file.size === 0)) continue;
    const base64 = Buffer.from(await file.arrayBuffer()).toString('base64');
    files.push(toPart({ type: 'file', name: file.name, mediaType: file.type || 'application/octet-stream', base64 }));
  }
  return { input: inputOfForm([...form], tool), files };
}

/** The tool's input, from JSON or a form, and the files that came with it. */
export async function readCall(request: Request, tool: Tool): Promise<{ input: unknown; files?: Part[] }> {
  const type = request.headers.get('content-type') ?? '';
  if (/^multipart\//i.test(type)) return readMultipart(request, tool);
  if (!/^application\/x-www-form-urlencoded/i.test(type)) return { input: await readJson(request) };
  const text = await request.text();
  // curl labels any body as a form.
  if (text.trimStart().startsWith('{')) return { input: valueOfText(text, { type: 'object' }) };
  return { input: inputOfForm([...new URLSearchParams(text)], tool) };
}
