import type { Member, Role } from '../src/model.js';
import { act, call, may, onSubmit, SignedOut, TOKEN_KEY } from './api.ts';
import { drawColumns } from './columns.ts';
import { byId, draw, showError } from './dom.ts';
import { history } from './history.ts';
import { drawItem, wireItemForms } from './item.ts';
import { drawMembers, wireMemberForm } from './members.ts';

const POLL_MS = 2000;

function showSignedIn(signedIn: boolean): void {
  byId('sign-in').hidden = signedIn;
  byId('board').hidden = byId('tools').hidden = !signedIn;
  if (!signedIn) for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

async function redraw(): Promise<void> {
  if (!localStorage.getItem(TOKEN_KEY)) return showSignedIn(false);
  try {
    const { you, members } = await call<{ you: Member; members: Member[] }>('list_members');
    byId('you').textContent = `${you.name} · ${you.role}`;
    for (const part of document.querySelectorAll<HTMLElement>('[data-role]'))
      part.hidden = !may(you, part.dataset.role as Role);
    drawMembers(members, you);
    await Promise.all([drawColumns(you), drawItem(you), history().then((list) => draw('activity', list))]);
    showSignedIn(true);
    byId('offline').textContent = '';
  } catch (error) {
    if (error instanceof SignedOut) {
      showSignedIn(false);
      showError(error.message);
    } else byId('offline').textContent = `${(error as Error).message} Trying again…`;
  }
}

let latest = Promise.resolve();

/** One at a time, so that a slow reply never paints over a newer one. */
function refresh(): Promise<void> {
  return (latest = latest.then(redraw));
}

function takeTokenFromLink(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return;
  localStorage.setItem(TOKEN_KEY, token);
  window.history.replaceState(null, '', '/');
}

wireItemForms();
wireMemberForm();
onSubmit('sign-in', ({ token }) => localStorage.setItem(TOKEN_KEY, token!.trim()));
byId('sign-out').onclick = () => act(() => localStorage.removeItem(TOKEN_KEY));
for (const name of ['new', 'members'])
  byId(`open-${name}`).onclick = () => act(() => byId<HTMLDialogElement>(name).showModal());
for (const button of document.querySelectorAll<HTMLElement>('[data-close]'))
  button.onclick = () => button.closest('dialog')!.close();
addEventListener('refresh', () => void refresh());
addEventListener('hashchange', () => void act(takeTokenFromLink));
takeTokenFromLink();
await refresh();
for (;;) {
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  if (!document.hidden) await refresh();
}
