import { readQuestions, type Part } from '@ferrule/a2a-protocol';
import { Contained, Problem, setTheme, ThemeButton, useAction } from '@ferrule/ui';
import { SidebarExpandIcon, ThreeBarsIcon } from '@primer/octicons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, Offcanvas } from 'react-bootstrap';
import type { About } from '../src/api.ts';
import type { PageAction } from '../src/page.ts';
import { call, useLoaded } from './backend.ts';
import { isTyped, toolCommands, toolsOf } from './commands.ts';
import { CommandForm, Composer } from './composer.tsx';
import { focusMessageBox } from './focus.ts';
import { Inspector } from './inspector.tsx';
import { actionListeners, isAsking, useJournal } from './store.ts';
import { TaskList } from './task-list.tsx';
import { ExchangeView } from './thread.tsx';

/** State that outlasts a reload of this tab. */
function useKept(name: string, initial = ''): [string, (value: string) => void] {
  const [value, setValue] = useState(sessionStorage.getItem(name) ?? initial);
  useEffect(() => sessionStorage.setItem(name, value), [name, value]);
  return [value, setValue];
}

function Welcome({
  about,
  onSend,
}: {
  about: About;
  onSend(this: void, parts: Part[], metadata?: object): Promise<void>;
}): ReactNode {
  const { busy, error, run } = useAction();
  const card = about.cards[0]!;
  const [main] = toolsOf(card);
  return (
    <div className="welcome">
      <h2>{card.name}</h2>
      <p className="text-body-secondary">{card.description}</p>
      {main && isTyped(main) && <CommandForm command={toolCommands(card, onSend)[0]!} />}
      {about.suggestions.map((text) => (
        <button key={text} className="tile item" disabled={busy} onClick={() => run(() => onSend([{ text }]))}>
          {text}
        </button>
      ))}
      <Problem text={error} />
    </div>
  );
}

export function App(): ReactNode {
  const { exchanges, connection, offline } = useJournal();
  const about = useLoaded<About>('about', connection);
  const [currentId, setCurrentId] = useKept('exchange');
  const [draft, setDraft] = useKept('draft');
  const [panel, setPanel] = useKept('panel', 'steps');
  const [drawer, setDrawer] = useState<'tasks' | 'inspector'>();
  const waiting = exchanges.filter(isAsking).length;

  function inspect(name: string): void {
    setPanel(name);
    if (matchMedia('(width < 1200px)').matches) setDrawer('inspector');
  }

  useEffect(() => {
    function onAction(action: PageAction): void {
      if (action.type === 'draft') setDraft([draft, action.text].filter(Boolean).join('\n'));
      else if (action.type === 'panel') inspect(action.panel);
      else setTheme(action.theme);
    }
    actionListeners.add(onAction);
    return () => void actionListeners.delete(onAction);
  });
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ''}${about?.cards[0]?.name ?? 'Ferrule'} · console`;
  }, [about, waiting]);
  useEffect(() => {
    const article = document.getElementById(currentId);
    if (article?.nextElementSibling) article.scrollIntoView({ block: 'end' });
    else document.querySelector('.scroller')?.scrollTo({ top: 0 });
  }, [currentId]);

  if (!about)
    return (
      <main className="column welcome">
        <h2>Ferrule console</h2>
        <Problem text={offline} />
      </main>
    );

  const current = exchanges.find(({ id }) => id === currentId);
  const thread = exchanges.filter(
    (each) => each === current || (current?.contextId && each.contextId === current.contextId),
  );
  // Words answer a question asked in plain words, or a lone form. They never approve.
  const questions = readQuestions(current?.task?.status.message);
  const takesWords = questions.length <= 1 && questions.every(({ kind }) => kind === 'input');
  const answered = current && isAsking(current) && takesWords ? current : undefined;

  async function send(parts: Part[], metadata?: object): Promise<void> {
    const where = answered && !metadata ? { exchangeId: answered.id } : { contextId: current?.contextId };
    setCurrentId((await call<{ exchangeId: string }>('send', { parts, metadata, ...where })).exchangeId);
    focusMessageBox();
  }

  return (
    <div className="shell">
      <header>
        <Button variant="icon" className="d-lg-none" aria-label="Tasks and inbox" onClick={() => setDrawer('tasks')}>
          <ThreeBarsIcon /> {waiting > 0 && <span className="badge rounded-pill text-bg-warning">{waiting}</span>}
        </Button>
        <span className="brand">Ferrule</span>
        <h1 className="text-truncate">{about.cards[0]!.name}</h1>
        <ThemeButton />
        <Button variant="icon" className="d-xl-none" aria-label="Inspector" onClick={() => setDrawer('inspector')}>
          <SidebarExpandIcon />
        </Button>
      </header>
      <aside className="left">
        <Offcanvas
          responsive="lg"
          show={drawer === 'tasks'}
          onHide={() => setDrawer(undefined)}
          aria-label="Tasks and inbox"
        >
          <Offcanvas.Header closeButton />
          <Offcanvas.Body>
            <TaskList
              exchanges={exchanges}
              current={current}
              onPick={(id) => {
                setCurrentId(id);
                setDrawer(undefined);
                if (!id) focusMessageBox();
              }}
            />
          </Offcanvas.Body>
        </Offcanvas>
      </aside>
      <main>
        {offline && (
          <div role="status" className="alert alert-warning rounded-0 py-2 m-0">
            {offline}
          </div>
        )}
        <div className="scroller">
          <div className="column py-3 mb-auto" role="log">
            {!current && <Welcome about={about} onSend={send} />}
            {thread.map((exchange) => (
              <Contained key={exchange.id}>
                <ExchangeView
                  exchange={exchange}
                  onInspect={() => {
                    setCurrentId(exchange.id);
                    inspect(exchange.steps.size > 0 ? 'steps' : 'protocol');
                  }}
                />
              </Contained>
            ))}
          </div>
        </div>
        <Composer about={about} draft={draft} isAnswer={!!answered} onDraft={setDraft} onSend={send} />
      </main>
      <aside className="right">
        <Offcanvas
          responsive="xl"
          placement="end"
          show={drawer === 'inspector'}
          onHide={() => setDrawer(undefined)}
          aria-label="Inspector"
        >
          <Offcanvas.Header closeButton />
          <Offcanvas.Body>
            <Inspector about={about} exchange={current} panel={panel} onPanel={setPanel} />
          </Offcanvas.Body>
        </Offcanvas>
      </aside>
    </div>
  );
}
