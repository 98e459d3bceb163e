import type { Member, Role } from '../src/model.js';
import { act, call, may, onSubmit, TOKEN_KEY } from './api.ts';
import { byId, draw, h } from './dom.ts';

function showToken(name: string, token: string): void {
  byId('new-token').hidden = false;
  byId('token-label').textContent = `Token of ${name}`;
  const field = byId<HTMLInputElement>('token');
  field.value = token;
  field.focus();
  field.select();
}

function controls({ name, kind, role, active }: Member, you: Member): (HTMLElement | false)[] {
  const roles: Role[] = kind === 'agent' ? ['viewer', 'worker'] : ['viewer', 'worker', 'approver', 'admin'];
  const options = roles.map((each) => h('option', { defaultSelected: each === role }, each));
  const select = h('select', { id: `role-${name}`, ariaLabel: `Role of ${name}` }, ...options);
  select.onchange = () =>
    act(() =>
      call('set_role', { name, role: select.value }).catch((error: unknown) => {
        select.value = role;
        throw error;
      }),
    );
  async function replace(): Promise<void> {
    if (active && !confirm(`The present token of ${name} will stop working.`)) return;
    const { token } = await call<{ token: string }>('replace_token', { name });
    if (name === you.name) localStorage.setItem(TOKEN_KEY, token);
    showToken(name, token);
  }
  const revoke = (): unknown => confirm(`Shut ${name} out of the board?`) && call('revoke_token', { name });
  const button = (label: string, ariaLabel: string, work: () => unknown): HTMLElement =>
    h('button', { id: `${label}-${name}`, ariaLabel, onclick: () => act(work) }, label);
  return [
    select,
    button('New token', `New token for ${name}`, replace),
    active && button('Revoke', `Revoke the token of ${name}`, revoke),
  ];
}

export function drawMembers(members: Member[], you: Member): void {
  const row = (member: Member): HTMLElement =>
    h(
      'li',
      { className: 'row' },
      h(
        'span',
        {},
        h('strong', {}, `${member.name} `),
        h('span', { className: 'badge' }, member.active ? member.kind : `${member.kind}, revoked`),
      ),
      ...(may(you, 'admin') ? controls(member, you) : [member.role]),
    );
  draw('member-list', ...members.map(row));
}

export function wireMemberForm(): void {
  byId('mcp-url').textContent = `${location.origin}/mcp`;
  onSubmit('member-form', async (input) => {
    showToken(input.name!, (await call<{ token: string }>('add_member', input)).token);
  });
  byId('members').addEventListener('close', () => {
    byId('new-token').hidden = true;
    byId<HTMLInputElement>('token').value = '';
  });
}
