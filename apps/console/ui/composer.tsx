import type { Part } from '@ferrule/a2a-protocol';
import { Dialog, Problem, SchemaForm, useAction, usePolled } from '@ferrule/ui';
import { ArrowUpIcon, MentionIcon, PaperclipIcon, TerminalIcon, XIcon } from '@primer/octicons-react';
import { useCallback, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button, Modal } from 'react-bootstrap';
import type { About } from '../src/api.ts';
import type { Catalog } from '../src/catalog.ts';
import { call } from './backend.ts';
import { promptCommands, resourceCommands, toolCommands, type Command } from './commands.ts';
import { MESSAGE_BOX } from './focus.ts';
import { useSelection } from './selection.ts';

const FILE_MIB = 20;

export type Purpose = 'request' | 'answer' | 'steer' | 'none';

const PLACEHOLDERS: Record<Purpose, string> = {
  request: 'Message, /command or @resource',
  answer: 'Answer the agent…',
  steer: 'Add to the request that is under way…',
  none: 'Answer with the buttons above',
};

async function partOf(file: File): Promise<Part> {
  if (file.size > FILE_MIB * 2 ** 20) throw new Error(`${file.name} is larger than ${FILE_MIB} MiB.`);
  const url = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  return { raw: url.split(',')[1] ?? '', filename: file.name, mediaType: file.type || 'application/octet-stream' };
}

export function CommandForm({ command, onDone }: { command: Command; onDone?(this: void): void }): ReactNode {
  const { busy, error, run } = useAction();
  return (
    <>
      <SchemaForm
        schema={command.schema!}
        disabled={busy}
        onSubmit={(value) => run(() => command.run(value).then(onDone))}
      >
        <Button type="submit" disabled={busy}>
          {command.button}
        </Button>
      </SchemaForm>
      <Problem text={error} />
    </>
  );
}

function Chip({ text, onRemove }: { text: string; onRemove(this: void): void }): ReactNode {
  return (
    <button type="button" className="chip" aria-label={`Remove ${text}`} onClick={onRemove}>
      <span className="text-truncate">{text}</span> <XIcon />
    </button>
  );
}

interface Props {
  about: About;
  draft: string;
  /** What words would do now. */
  purpose: Purpose;
  onDraft(this: void, text: string): void;
  onSend(this: void, parts: Part[], metadata?: object): Promise<void>;
}

export function Composer({ about, draft, purpose, onDraft, onSend }: Props): ReactNode {
  const [attached, setAttached] = useState<Part[]>([]);
  const [position, setPosition] = useState(0);
  const [asked, setAsked] = useState<Command>();
  const [selection, clearSelection] = useSelection();
  const { busy, error, run, clearError } = useAction();
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [word] = /^\/\S*$|(?<!\S)@\S*$/.exec(draft) ?? [];
  const isChoosing = word !== undefined;
  const { value: catalog } = usePolled(
    useCallback(async () => (isChoosing ? call<Catalog>('mcp/catalog') : undefined), [isChoosing]),
  );

  const attach = (parts: Part[]): void => setAttached((earlier) => [...earlier, ...parts]);
  const attachFiles = ([...files]: FileList): void => run(async () => attach(await Promise.all(files.map(partOf))));
  function insert(parts: Part[]): void {
    onDraft(parts.flatMap(({ text }) => text ?? []).join('\n\n'));
    attach(parts.filter(({ text }) => text === undefined));
  }
  const offered = [
    ...toolCommands(about.cards[0]!, onSend),
    ...promptCommands(catalog?.prompts ?? [], insert),
    ...resourceCommands(catalog?.resources ?? [], attach),
  ].filter(({ name }) => word && name[0] === word[0] && name.toLowerCase().includes(word.slice(1).toLowerCase()));

  function type(text: string): void {
    onDraft(text);
    setPosition(0);
    clearError();
    box.current?.focus();
  }

  function choose(command: Command): void {
    type(draft.slice(0, -word!.length));
    if (command.schema) setAsked(command);
    else run(() => command.run(undefined));
  }

  function send(): void {
    const parts = [...(draft.trim() ? [{ text: draft.trim() }] : []), ...attached];
    if (busy || parts.length === 0) return;
    // An answer in words must stay just those words.
    const sendsSelection = selection && !about.hasPageTools && purpose !== 'answer';
    if (sendsSelection && !parts.some(({ text }) => text?.endsWith(`\n${selection}`) || text === selection))
      // Many agents join text parts with nothing between them.
      parts.push({ text: `\n\nSelected in the page:\n${selection}` });
    onDraft('');
    run(() =>
      onSend(parts).then(
        () => {
          setAttached([]);
          if (sendsSelection) clearSelection();
        },
        (refusal: unknown) => {
          onDraft(draft);
          throw refusal;
        },
      ),
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move && offered.length > 0) setPosition((position + move + offered.length) % offered.length);
    else if (event.key === 'Escape' && word) type(`${draft} `);
    else if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    else if (offered[position]) choose(offered[position]);
    else send();
    event.preventDefault();
  }

  return (
    <div className="column pb-2">
      <Problem text={error} />
      <div className="composer">
        {offered.length > 0 && (
          <div id="commands" role="listbox" aria-label="Commands" className="commands">
            {offered.map((command, index) => (
              <div
                key={index}
                id={`command-${index}`}
                role="option"
                className="item"
                aria-selected={index === position}
                ref={(row) => {
                  if (index === position) row?.scrollIntoView({ block: 'nearest' });
                }}
                onClick={() => choose(command)}
              >
                {command.name}{' '}
                <small className="d-block text-truncate text-body-secondary">{command.description}</small>
              </div>
            ))}
          </div>
        )}
        {isChoosing && <p className="empty plain mx-2 mb-0">{catalog?.notes.join('\n')}</p>}
        {selection && <Chip text={`Selected: ${selection.slice(0, 80)}`} onRemove={clearSelection} />}
        {attached.map((part, index) => (
          <Chip
            key={index}
            text={part.filename ?? 'Attachment'}
            onRemove={() => setAttached(attached.toSpliced(index, 1))}
          />
        ))}
        <textarea
          ref={box}
          id={MESSAGE_BOX}
          autoFocus
          aria-label="Message"
          aria-controls="commands"
          aria-activedescendant={offered[position] && `command-${position}`}
          placeholder={PLACEHOLDERS[purpose]}
          value={draft}
          onChange={({ target }) => type(target.value)}
          onKeyDown={onKeyDown}
          onPaste={({ clipboardData: { files } }) => files.length > 0 && attachFiles(files)}
        />
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            attachFiles(target.files!);
            target.value = '';
          }}
        />
        <div className="d-flex gap-1">
          <Button variant="icon" aria-label="Attach files" title="Attach files" onClick={() => picker.current?.click()}>
            <PaperclipIcon />
          </Button>
          <Button
            variant="icon"
            aria-label="Add a resource"
            title="Add a resource"
            onClick={() => type(`${draft} @`.trimStart())}
          >
            <MentionIcon />
          </Button>
          <Button
            variant="icon"
            aria-label="Show commands"
            title="Show commands"
            disabled={draft !== ''}
            onClick={() => type('/')}
          >
            <TerminalIcon />
          </Button>
          <Button size="sm" className="ms-auto" aria-label="Send" disabled={busy} onClick={send}>
            <ArrowUpIcon />
          </Button>
        </div>
      </div>
      <p className="empty text-center mt-1 mb-0">{about.notice}</p>
      {asked && (
        <Dialog show centered onHide={() => setAsked(undefined)} aria-label={asked.name}>
          <Modal.Header closeButton>
            <Modal.Title as="h5">{asked.name}</Modal.Title>
          </Modal.Header>
          <Modal.Body>
            <p className="text-body-secondary">{asked.description}</p>
            <CommandForm command={asked} onDone={() => setAsked(undefined)} />
          </Modal.Body>
        </Dialog>
      )}
    </div>
  );
}
