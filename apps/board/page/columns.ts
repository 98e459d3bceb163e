import type { Item, Member, Status } from '../src/model.js';
import { act, call, may } from './api.ts';
import { draw, h } from './dom.ts';
import { approveButton, openItem, summary } from './item.ts';

const PAGE = 50;

type Column = { title: string; empty: string; statuses: Status[]; newestFirst?: boolean; pages: number };

const COLUMNS: Column[] = [
  { title: 'Needs approval', empty: 'Nothing waits for a person.', statuses: ['proposed', 'returned'], pages: 1 },
  { title: 'Queue', empty: 'Approved items wait here for an agent.', statuses: ['approved'], pages: 1 },
  { title: 'In progress', empty: 'Nobody holds an item.', statuses: ['claimed'], pages: 1 },
  { title: 'Finished', empty: 'Nothing yet.', statuses: ['done', 'cancelled'], newestFirst: true, pages: 1 },
];

function card(item: Item, you: Member): HTMLElement {
  const text = item.outcome || item.details;
  return h(
    'li',
    { className: 'card' },
    h(
      'button',
      { id: `open-${item.id}`, className: 'link', onclick: () => act(() => openItem(item)) },
      h('span', { className: 'muted' }, `#${item.id} `),
      item.title,
    ),
    summary(item),
    text !== '' && h('p', { className: 'text small' }, text),
    approveButton(item, you, 'card'),
  );
}

async function section(column: Column, you: Member): Promise<HTMLElement> {
  const { title, statuses, newestFirst } = column;
  const pages = await Promise.all(
    Array.from({ length: column.pages }, (_, page) =>
      call<{ items: Item[]; total: number }>('list_items', { statuses, newestFirst, offset: page * PAGE, limit: PAGE }),
    ),
  );
  const items = pages.flatMap((page) => page.items);
  const { total } = pages[0]!;
  const canClaim = total > 0 && statuses.includes('approved') && may(you, 'worker');
  return h(
    'section',
    { ariaLabel: title },
    h('h2', {}, `${title} `, h('span', { className: 'badge' }, String(total))),
    total === 0 && h('p', { className: 'muted small' }, column.empty),
    h('ul', {}, ...items.map((item) => card(item, you))),
    total > items.length &&
      h('button', { id: `more-${statuses[0]}`, onclick: () => act(() => column.pages++) }, 'Show more'),
    canClaim && h('button', { id: 'claim', onclick: () => act(() => call('claim_next')) }, 'Take the next myself'),
  );
}

export async function drawColumns(you: Member): Promise<void> {
  draw('columns', ...(await Promise.all(COLUMNS.map((column) => section(column, you)))));
}
