import { goTo, SteadyButton, useAddress } from '@ferrule/ui';
import { use, useCallback, useState, type ReactNode } from 'react';
import { Button, Nav } from 'react-bootstrap';
import type { Item, Status } from '../src/model.ts';
import { may, type Api } from './api.ts';
import { Card, CLAIM_MS } from './card.tsx';
import { BoardContext, useLive } from './context.ts';
import { History } from './history.tsx';

const PAGE = 50;

interface ColumnSpec {
  title: string;
  empty: string;
  query: { statuses: Status[]; newestFirst?: boolean; handedBackFirst?: boolean };
}

const COLUMNS: ColumnSpec[] = [
  {
    title: 'Needs approval',
    empty: 'Nothing waits for a person.',
    query: { statuses: ['proposed', 'returned'], handedBackFirst: true },
  },
  { title: 'Queue', empty: 'Approved items wait here for an agent.', query: { statuses: ['approved'] } },
  { title: 'In progress', empty: 'Nobody holds an item.', query: { statuses: ['claimed'] } },
  { title: 'Finished', empty: 'Nothing yet.', query: { statuses: ['done', 'cancelled'], newestFirst: true } },
];

type Listed = { items: Item[]; total: number };

async function list(call: Api['call'], query: object, pages: number): Promise<Listed> {
  const page = (index: number): Promise<Listed> => call('list_items', { ...query, offset: index * PAGE, limit: PAGE });
  const loaded = await Promise.all(Array.from({ length: pages }, (_, index) => page(index)));
  // An item that moves between two of these requests can be in both.
  const items = new Map(loaded.flatMap((each) => each.items).map((item) => [item.id, item]));
  return { items: [...items.values()], total: loaded[0]!.total };
}

function TakeNext(): ReactNode {
  const { change, act } = use(BoardContext);
  const [isTaking, setIsTaking] = useState(false);
  async function take(): Promise<void> {
    setIsTaking(true);
    const { item } = await change<{ item: Item | null }>('claim_next', { forMs: CLAIM_MS }).finally(() =>
      setIsTaking(false),
    );
    if (!item) throw new Error('The queue is empty.');
    goTo({ item: String(item.id) });
  }
  return (
    <SteadyButton variant="outline-secondary" className="w-100 mb-2" disabled={isTaking} onClick={() => act(take)}>
      Take the next myself
    </SteadyButton>
  );
}

function Column({ title, empty, query, isChosen }: ColumnSpec & { isChosen: boolean }): ReactNode {
  const { call, you } = use(BoardContext);
  const { search, member } = useAddress();
  const [pages, setPages] = useState(1);
  const { value } = useLive(
    useCallback(() => list(call, { ...query, search, member }, pages), [call, query, search, member, pages]),
  );
  const { items = [], total } = value ?? {};
  const isFiltered = Boolean(search?.trim() || member);
  // Under a filter, the next item of the queue may not be among those shown.
  const canTake = query.statuses.includes('approved') && items.length > 0 && !isFiltered && may(you, 'worker');
  return (
    <section className={isChosen ? 'lane chosen' : 'lane'} aria-label={title}>
      <h2>
        {title} <span className="badge rounded-pill bg-body-secondary text-body">{total}</span>
      </h2>
      {total === 0 && <p className="empty">{isFiltered ? 'Nothing matches.' : empty}</p>}
      {canTake && <TakeNext />}
      <ul className="list-unstyled d-grid gap-2 mb-2">
        {items.map((item) => (
          <Card key={item.id} item={item} />
        ))}
      </ul>
      {total !== undefined && total > items.length && (
        <Button variant="outline-secondary" className="w-100" onClick={() => setPages(pages + 1)}>
          Show more
        </Button>
      )}
    </section>
  );
}

/** A wide screen shows them all, and a narrow one the chosen one. */
export function Columns(): ReactNode {
  const titles = [...COLUMNS.map(({ title }) => title), 'Activity'];
  const [chosen, setChosen] = useState(titles[0]);
  return (
    <>
      <Nav variant="underline" className="d-lg-none gap-0 column-gap-3 mb-3" activeKey={chosen} aria-label="Columns">
        {titles.map((title) => (
          <Nav.Link key={title} as="button" eventKey={title} onClick={() => setChosen(title)}>
            {title}
          </Nav.Link>
        ))}
      </Nav>
      <div className="lanes">
        {COLUMNS.map((column) => (
          <Column key={column.title} {...column} isChosen={chosen === column.title} />
        ))}
        <section className={chosen === 'Activity' ? 'lane activity chosen' : 'lane activity'} aria-label="Activity">
          <h2>Activity</h2>
          <History />
        </section>
      </div>
    </>
  );
}
