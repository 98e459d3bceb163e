import { createHash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { releaseClaimsOf } from './items/life.ts';
import { Refusal, type Member } from './model.ts';
import { operation, parse, ROLES, type Operation } from './operation.ts';
import type { Store } from './store.ts';

const name = z
  .string()
  .trim()
  .normalize()
  .max(40)
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'-]*$/u, "Use letters, digits, spaces and . _ ' -");

/** A token is 256 random bits, so a fast hash is enough. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function select(store: Store, where = 'true', ...values: string[]): Member[] {
  const sql = `SELECT name, kind, role, tokenHash IS NOT NULL AS active FROM members WHERE ${where} ORDER BY name`;
  return store.all<Member>(sql, ...values).map((row) => ({ ...row, active: Boolean(row.active) }));
}

export function memberWithToken(store: Store, token: string): Member | undefined {
  return select(store, 'tokenHash = ?', hashOf(token))[0];
}

function memberNamed(store: Store, wanted: string): Member {
  const [member] = select(store, 'name = ?', wanted);
  if (!member) throw new Refusal('not-found', `There is no member named ${wanted}.`);
  return member;
}

function issueToken(store: Store, owner: string): string {
  const token = `board_${randomBytes(32).toString('base64url')}`;
  store.all('UPDATE members SET tokenHash = ? WHERE name = ?', hashOf(token), owner);
  return token;
}

function checkRole({ kind, role }: Pick<Member, 'kind' | 'role'>): void {
  if (kind === 'agent' && (role === 'admin' || role === 'approver'))
    throw new Refusal('invalid', 'Only people approve work, so an agent can be a worker or a viewer.');
}

function keepAnAdmin(store: Store): void {
  if (select(store, "role = 'admin' AND tokenHash IS NOT NULL").length === 0)
    throw new Refusal('conflict', 'That would leave the board with no admin. Make someone else an admin first.');
}

function addMember(store: Store, author: string | null, member: Omit<Member, 'active'>): string {
  checkRole(member);
  if (select(store, 'name = ?', member.name).length > 0)
    throw new Refusal('conflict', `There is already a member named ${member.name}.`);
  store.all('INSERT INTO members (name, kind, role) VALUES (?, ?, ?)', member.name, member.kind, member.role);
  store.record({ author, action: 'member-added', text: `${member.name} (${member.kind}, ${member.role})` });
  return issueToken(store, member.name);
}

/** Gives the first admin's token, or nothing if the board has members already. */
export function addFirstAdmin(store: Store, admin: string): string | undefined {
  if (select(store).length > 0) return undefined;
  return addMember(store, null, { ...parse(z.object({ name }), { name: admin }), kind: 'person', role: 'admin' });
}

export function replaceToken(store: Store, author: string | null, owner: string): string {
  const member = memberNamed(store, owner);
  store.record({ author, action: 'token-replaced', text: member.name });
  return issueToken(store, member.name);
}

export const memberOperations: Record<string, Operation> = {
  list_members: operation({
    description: 'Lists the members, and says which one you are.',
    role: 'viewer',
    readOnly: true,
    input: z.strictObject({}),
    run: (_input, you, store) => ({ you, members: select(store) }),
  }),
};

/** Not offered over MCP, where a token would land in a model's history. */
export const adminOperations: Record<string, Operation> = {
  add_member: operation({
    description: 'Adds a member, and gives their token once.',
    role: 'admin',
    input: z.strictObject({ name, kind: z.enum(['person', 'agent']), role: z.enum(ROLES) }),
    run: (input, admin, store) => ({ token: addMember(store, admin.name, input) }),
  }),
  set_role: operation({
    description: "Changes a member's role.",
    role: 'admin',
    input: z.strictObject({ name, role: z.enum(ROLES) }),
    run(input, admin, store) {
      const member = { ...memberNamed(store, input.name), role: input.role };
      checkRole(member);
      store.all('UPDATE members SET role = ? WHERE name = ?', member.role, member.name);
      keepAnAdmin(store);
      store.record({ author: admin.name, action: 'role-changed', text: `${member.name} (${member.role})` });
      if (member.role === 'viewer') releaseClaimsOf(store, member.name, admin.name);
      return { member };
    },
  }),
  replace_token: operation({
    description: 'Gives a member a new token. The old one stops working.',
    role: 'admin',
    input: z.strictObject({ name }),
    run: (input, admin, store) => ({ token: replaceToken(store, admin.name, input.name) }),
  }),
  revoke_token: operation({
    description: 'Shuts a member out. Their claims go back to the queue, and their history stays.',
    role: 'admin',
    input: z.strictObject({ name }),
    run(input, admin, store) {
      const member = { ...memberNamed(store, input.name), active: false };
      store.all('UPDATE members SET tokenHash = NULL WHERE name = ?', member.name);
      keepAnAdmin(store);
      store.record({ author: admin.name, action: 'token-revoked', text: member.name });
      releaseClaimsOf(store, member.name, admin.name);
      return { member };
    },
  }),
};
