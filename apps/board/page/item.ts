import type { Item, Member, Status } from '../src/model.js';
import { act, call, may, onSubmit } from './api.ts';
import { byId, draw, h, timeOf } from './dom.ts';
import { history } from './history.ts';

const LABELS: Record<Status, string> = {
  proposed: 'Proposed',
  returned: 'Handed back',
  approved: 'Approved',
  claimed: 'Claimed',
  done: 'Done',
  cancelled: 'Cancelled',
};

const dialog = byId<HTMLDialogElement>('item');
let openId: number | undefined;

export function summary({ status, author, holder, claimedUntil }: Item): HTMLElement {
  const who = `${holder ?? author}${claimedUntil ? ` until ${timeOf(claimedUntil)}` : ''}`;
  return h(
    'p',
    { className: 'small muted' },
    h('span', { className: `badge ${status}` }, LABELS[status]),
    holder || status === 'proposed' ? ` by ${who}` : ` proposed by ${who}`,
  );
}

export function approveButton({ id, status }: Item, you: Member, place: string): HTMLElement | false {
  if (!may(you, 'approver') || (status !== 'proposed' && status !== 'returned')) return false;
  const onclick = (): Promise<void> => act(() => call('approve_item', { id }));
  return h('button', { id: `${place}-approve-${id}`, type: 'button', ariaLabel: `Approve #${id}`, onclick }, 'Approve');
}

export function openItem({ id, title }: Item): void {
  // A half-written comment is kept for as long as no other item is opened.
  if (id !== openId) byId<HTMLFormElement>('item-form').reset();
  openId = id;
  byId('item-title').textContent = `#${id} ${title}`;
  for (const part of ['item-body', 'item-actions', 'item-history']) draw(part);
  dialog.showModal();
}

export async function drawItem(you: Member): Promise<void> {
  if (!dialog.open) return;
  const [{ item }, changes] = await Promise.all([call<{ item: Item }>('get_item', { id: openId }), history(openId)]);
  if (item.id !== openId) return;
  const button = (value: string, label: string): HTMLElement => h('button', { id: value, value }, label);
  const holds = item.status === 'claimed' && item.holder === you.name;
  draw('item-body', summary(item), item.details !== '' && h('p', { className: 'text' }, item.details));
  draw(
    'item-actions',
    button('add_comment', 'Comment'),
    approveButton(item, you, 'item'),
    holds && button('finish_item', 'Finish'),
    holds && button('hand_back_item', 'Hand back'),
    may(you, 'approver') && !['done', 'cancelled'].includes(item.status) && button('cancel_item', 'Cancel item'),
  );
  draw('item-history', changes);
}

export function wireItemForms(): void {
  const fields: Record<string, string> = { add_comment: 'text', finish_item: 'result' };
  onSubmit('item-form', ({ text }, name) => call(name, { id: openId, [fields[name] ?? 'reason']: text }));
  onSubmit('new-form', async (input, button) => {
    const { item } = await call<{ item: Item }>('propose_item', input);
    byId<HTMLDialogElement>('new').close();
    if (button === 'approve') await call('approve_item', { id: item.id });
  });
}
