// Everything that an agent wrote is drawn here, and none of it as HTML.
import { readAnswers, type Part, type TaskAnswer } from '@ferrule/a2a-protocol';
import { Json, Link, Markdown } from '@ferrule/ui';
import { DownloadIcon } from '@primer/octicons-react';
import type { ReactNode } from 'react';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const cell = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

function Data({ value }: { value: unknown }): ReactNode {
  const columns = Array.isArray(value) && value.every(isRecord) ? [...new Set(value.flatMap(Object.keys))] : [];
  if (columns.length === 0 || columns.length > 12) return <Json value={value} />;
  return (
    <div className="table-responsive">
      <table className="table table-sm">
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(value as Record<string, unknown>[]).map((row, index) => (
            <tr key={index}>
              {columns.map((name) => (
                <td key={name}>{cell(row[name])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function File({ part: { raw, url, filename = 'file', mediaType = '' } }: { part: Part }): ReactNode {
  if (raw === undefined)
    return (
      <p>
        <Link href={url}>{filename === 'file' ? url : filename}</Link>
      </p>
    );
  // An SVG in an <img> runs no script, and a download is never given a type that a browser would open.
  const [type, kind] = /^(image|audio|video)\/[\w.+-]+/i.exec(mediaType.toLowerCase()) ?? [];
  const source = `data:${type};base64,${raw}`;
  return (
    <figure>
      {kind === 'image' && <img src={source} alt={filename} />}
      {kind === 'audio' && <audio src={source} controls />}
      {kind === 'video' && <video src={source} controls />}
      <figcaption>
        <a href={`data:application/octet-stream;base64,${raw}`} download={filename}>
          <DownloadIcon /> {filename}
        </a>{' '}
        <small className="text-body-secondary">{Math.ceil((raw.length * 0.75) / 1024)} KiB</small>
      </figcaption>
    </figure>
  );
}

function describe(answer: TaskAnswer): string {
  if (answer.action !== 'accept') return answer.action === 'decline' ? 'Declined' : 'Dismissed';
  if (!isRecord(answer.value)) return cell(answer.value) || 'Approved';
  return (
    Object.entries(answer.value)
      .map(([name, value]) => `${name}: ${cell(value)}`)
      .join(', ') || 'Approved'
  );
}

/** A streamed text comes as many parts, which are one Markdown document. */
function joined(parts: Part[], gap: string): Part[] {
  const result: Part[] = [];
  for (const part of parts) {
    const last = result.at(-1);
    if (last?.text !== undefined && part.text !== undefined && !last.filename && !part.filename)
      last.text += part.text.startsWith(gap) ? part.text : gap + part.text;
    else result.push({ ...part });
  }
  return result;
}

export function Parts({ parts, gap = '\n\n', isOwn }: { parts: Part[]; gap?: string; isOwn?: boolean }): ReactNode {
  const answers = isOwn && readAnswers({ parts });
  if (answers) return <p>{Object.values(answers).map(describe).join('; ')}</p>;
  return joined(parts, gap).map((part, index) => {
    if (part.data !== undefined) return <Data key={index} value={part.data} />;
    if (part.text === undefined) return <File key={index} part={part} />;
    if (part.filename)
      return (
        <details key={index}>
          <summary>{part.filename}</summary>
          <pre>{part.text}</pre>
        </details>
      );
    return isOwn ? (
      <p key={index} className="plain">
        {part.text}
      </p>
    ) : (
      <Markdown key={index} text={part.text} />
    );
  });
}
