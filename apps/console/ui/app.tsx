import { ErrorScope, goTo, Inbox, Operations, Problem, setTheme, ThemeButton, useAddress } from '@ferrule/ui';
import { SidebarExpandIcon, ThreeBarsIcon } from '@primer/octicons-react';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { Button, Offcanvas } from 'react-bootstrap';
import type { About } from '../src/api.ts';
import type { PageAction } from '../src/page.ts';
import { staffApi, useLoaded } from './backend.ts';
import { Chat } from './chat.tsx';
import { focusMessageBox } from './focus.ts';
import { Inspector } from './inspector.tsx';
import { actionListeners } from './news.ts';
import { openConversation, useJournal } from './store.ts';
import { TaskList, type Place } from './task-list.tsx';

/** State that outlasts a reload of this tab. */
function useKept(name: string, initial = ''): [string, (value: string) => void] {
  const [value, setValue] = useState(sessionStorage.getItem(name) ?? initial);
  useEffect(() => sessionStorage.setItem(name, value), [name, value]);
  return [value, setValue];
}

function StaffView({ view }: { view: string }): ReactNode {
  const isInbox = view === 'approvals';
  return (
    <div className="overflow-y-auto">
      <div className={isInbox ? 'column py-3' : 'p-3'}>
        <h2 className="h5 mb-3">{isInbox ? 'Questions for approvers' : 'Operations'}</h2>
        {isInbox ? <Inbox api={staffApi} empty="No question waits for a role." /> : <Operations api={staffApi} />}
      </div>
    </div>
  );
}

/** The address names a task, whose whole conversation is shown, or one of the staff's views. */
export function App(): ReactNode {
  const { task = '', view } = useAddress();
  const { summaries, thread, connection, offline } = useJournal();
  const about = useLoaded<About>('about', connection);
  const [draft, setDraft] = useKept('draft');
  const [panel, setPanel] = useKept('panel', 'steps');
  const [drawer, setDrawer] = useState<'tasks' | 'inspector'>();
  const [picks, setPicks] = useState(0);
  const waiting = summaries.filter(({ question }) => question !== undefined).length;
  const current = thread?.find(({ id }) => id === task);

  function inspect(name: string): void {
    setPanel(name);
    if (matchMedia('(width < 1200px)').matches) setDrawer('inspector');
  }

  function go(place: Place): void {
    if ((place.task ?? '') !== task || place.view !== view) goTo({ task: '', view: '', ...place });
    setPicks(picks + 1);
    setDrawer(undefined);
    if (!place.task && !place.view) focusMessageBox();
  }

  useLayoutEffect(() => openConversation(task), [task]);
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

  if (!about)
    return (
      <main className="column welcome">
        <h2>Ferrule console</h2>
        <Problem text={offline} />
      </main>
    );

  return (
    <ErrorScope value={`${connection} ${picks}`}>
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
              <TaskList hasStaff={about.hasStaff} onGo={go} />
            </Offcanvas.Body>
          </Offcanvas>
        </aside>
        <main>
          {offline && (
            <div role="status" className="alert alert-warning rounded-0 py-2 m-0">
              {offline}
            </div>
          )}
          {view ? (
            <StaffView view={view} />
          ) : (
            <Chat about={about} current={current} picks={picks} draft={draft} onDraft={setDraft} onInspect={inspect} />
          )}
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
    </ErrorScope>
  );
}
