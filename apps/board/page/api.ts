import type { Member, Role } from '../src/model.ts';

export const ROLES: Role[] = ['viewer', 'worker', 'approver', 'admin'];

export function may(member: Member, role: Role): boolean {
  return ROLES.indexOf(member.role) >= ROLES.indexOf(role);
}

/** The board answered no, so nothing was done. After any other error, the request may have gone through. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export async function request<Reply>(token: string, name: string, input: object = {}): Promise<Reply> {
  const unreachable = (): never => {
    throw new Error('The board cannot be reached.');
  };
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${encodeURIComponent(token)}` },
    body: JSON.stringify(input),
  }).catch(unreachable);
  const reply = (await response.json().catch(unreachable)) as Reply & { error: string };
  if (!response.ok) throw new Refused(response.status, reply.error);
  return reply;
}

export interface Api {
  call<Reply>(this: void, name: string, input?: object): Promise<Reply>;
  /** Changes an item. Until the board has answered, the same change keeps its key, so that trying again acts once. */
  change<Reply>(this: void, name: string, input?: { id?: number; [field: string]: unknown }): Promise<Reply>;
}

export function createApi(token: () => string): Api {
  const unanswered = new Map<string, string>();
  return {
    call: (name, input) => request(token(), name, input),
    async change<Reply>(name: string, input: { id?: number } = {}) {
      const subject = `${name} ${input.id}`;
      const key = unanswered.get(subject) ?? crypto.randomUUID();
      unanswered.set(subject, key);
      try {
        const reply = await request<Reply>(token(), name, { ...input, key });
        unanswered.delete(subject);
        return reply;
      } catch (error) {
        if (error instanceof Refused) unanswered.delete(subject);
        throw error;
      }
    },
  };
}
