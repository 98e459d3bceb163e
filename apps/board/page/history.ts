import type { Action, Change } from '../src/model.js';
import { act, call } from './api.ts';
import { h, timeOf } from './dom.ts';

const PAGE = 12;
const WITH_NOTE: Action[] = ['commented', 'done', 'returned', 'cancelled'];

function sentence({ action, item, text }: Change): string {
  const sentences: Record<Action, () => string> = {
    proposed: () => `proposed #${item}`,
    approved: () => `approved #${item}`,
    claimed: () => `claimed #${item} until ${timeOf(text)}`,
    renewed: () => `renewed the claim on #${item} until ${timeOf(text)}`,
    lapsed: () => `put #${item} back in the queue: the claim of ${text} lapsed`,
    commented: () => `commented on #${item}`,
    done: () => `finished #${item}`,
    returned: () => `handed back #${item}`,
    cancelled: () => `cancelled #${item}`,
    'member-added': () => `added ${text}`,
    'role-changed': () => `changed the role of ${text}`,
    'token-replaced': () => `replaced the token of ${text}`,
    'token-revoked': () => `revoked the token of ${text}`,
  };
  return sentences[action]();
}

function entry(change: Change): HTMLElement {
  return h(
    'li',
    {},
    change.author === null ? h('em', {}, 'The board') : h('strong', {}, change.author),
    ` ${sentence(change)}`,
    h('time', { className: 'muted', dateTime: change.at, title: change.at }, timeOf(change.at)),
    WITH_NOTE.includes(change.action) && h('p', { className: 'text' }, change.text),
  );
}

/** How many changes are shown, by item. */
const shown = new Map<number | undefined, number>();

/** The history of one item, or of the whole board. */
export async function history(id?: number): Promise<HTMLElement> {
  const wanted = shown.get(id) ?? PAGE;
  const changes: Change[] = [];
  let more = true;
  while (more && changes.length < wanted) {
    const input = { id, before: changes.at(-1)?.id, limit: Math.min(200, wanted - changes.length) };
    const page = await call<{ changes: Change[]; more: boolean }>('get_history', input);
    changes.push(...page.changes);
    more = page.more;
  }
  const onclick = (): Promise<void> => act(() => shown.set(id, wanted + 50));
  return h(
    'div',
    {},
    h('ol', { className: 'history' }, ...changes.map(entry)),
    more && h('button', { id: `older-${id ?? 'all'}`, onclick }, 'Show older'),
  );
}
