// Everything that an agent wrote is drawn here, and none of it as HTML.
import { toContent, type Part } from '@ferrule/a2a-protocol';
import { Json, Link, Markdown } from '@ferrule/ui';
import { DownloadIcon } from '@primer/octicons-react';
import type { ReactNode } from 'react';
import { joinRun, runsOf } from './join.ts';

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

function TextFile({ part: { text = '', filename } }: { part: Part }): ReactNode {
  return (
    <details>
      <summary>
        <a href={`data:application/octet-stream,${encodeURIComponent(text.toWellFormed())}`} download={filename}>
          <DownloadIcon /> {filename}
        </a>
      </summary>
      <pre>{text}</pre>
    </details>
  );
}

function Sources({ parts }: { parts: Part[] }): ReactNode {
  const citations = parts
    .map(toContent)
    .flatMap((content) => (content.type === 'text' ? (content.citations ?? []) : []));
  if (citations.length === 0) return null;
  return (
    <ol className="small text-body-secondary mt-2 mb-0" aria-label="Sources">
      {citations.map(({ url, title, source, page, quote }, index) => (
        <li key={index} title={quote}>
          <Link href={url}>{[source, title, page && `page ${page}`].filter(Boolean).join(' · ') || url || quote}</Link>
        </li>
      ))}
    </ol>
  );
}

function OnePart({ part, isOwn }: { part: Part; isOwn?: boolean }): ReactNode {
  if (part.data !== undefined) return <Data value={part.data} />;
  if (part.text === undefined) return <File part={part} />;
  if (part.filename) return <TextFile part={part} />;
  return isOwn ? <p className="plain">{part.text}</p> : <Markdown text={part.text} />;
}

interface Props {
  parts: Part[];
  /** What stands between its texts. With none, they are the chunks of a stream, and so are those of a file. */
  gap?: string;
  isOwn?: boolean;
}

export function Parts({ parts, gap = '\n\n', isOwn }: Props): ReactNode {
  return (
    <>
      {runsOf(parts, gap === '').map((run, index) => (
        <OnePart key={index} part={joinRun(run, gap)} isOwn={isOwn} />
      ))}
      <Sources parts={parts} />
    </>
  );
}
