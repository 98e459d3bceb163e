import type { Member, Role } from '../src/model.js';
import { byId, showError } from './dom.ts';

const ROLES: Role[] = ['viewer', 'worker', 'approver', 'admin'];

/** The token is not in a cookie, which every other port of this machine would be sent too. */
export const TOKEN_KEY = 'ferrule-board-token';

export class SignedOut extends Error {}

export function may(member: Member, role: Role): boolean {
  return ROLES.indexOf(member.role) >= ROLES.indexOf(role);
}

export async function call<Reply>(name: string, input: object = {}): Promise<Reply> {
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${encodeURIComponent(localStorage.getItem(TOKEN_KEY) ?? '')}` },
    body: JSON.stringify(input),
  }).catch(() => {
    throw new Error('The board cannot be reached.');
  });
  const reply = (await response.json()) as Reply & { error: string };
  if (response.ok) return reply;
  throw response.status === 401 ? new SignedOut(reply.error) : new Error(reply.error);
}

/** Does what a person asked for, shows a refusal where they are looking, and redraws. */
export async function act(work: () => unknown): Promise<void> {
  for (const alert of document.querySelectorAll('[role=alert]')) alert.textContent = '';
  try {
    await work();
  } catch (error) {
    showError((error as Error).message);
  }
  dispatchEvent(new Event('refresh'));
}

/** `work` gets the fields and the value of the button that was used. After a refusal the form keeps its text. */
export function onSubmit(id: string, work: (fields: Record<string, string>, button: string) => unknown): void {
  const form = byId<HTMLFormElement>(id);
  let busy = false;
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    void act(async () => {
      const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
      await work(fields, (event.submitter as HTMLButtonElement).value);
      form.reset();
    }).finally(() => (busy = false));
  });
}
