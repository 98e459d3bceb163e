export type Role = 'admin' | 'approver' | 'worker' | 'viewer';

export interface Member {
  name: string;
  kind: 'person' | 'agent';
  role: Role;
  /** False once the member's token is revoked. */
  active: boolean;
}

export type Status = 'proposed' | 'approved' | 'claimed' | 'returned' | 'done' | 'cancelled';

export interface Item {
  id: number;
  title: string;
  details: string;
  status: Status;
  author: string;
  /** Who holds it, or who held it when it was finished or handed back. */
  holder: string | null;
  claimedUntil: string | null;
  /** The result, or the reason for handing it back or cancelling it. */
  outcome: string;
  /** Who gave it its status, apart from a claim: who proposed, approved, finished, handed back or cancelled it. */
  movedBy: string;
  /** What its latest approver wrote for whoever does the work. */
  approvalNote: string;
  /** It changes with each new status, apart from a claim. */
  revision: number;
  comments: number;
  lastCommenter: string | null;
}

export type Action =
  | Status
  | 'renewed'
  | 'lapsed'
  | 'released'
  | 'commented'
  | 'member-added'
  | 'role-changed'
  | 'token-replaced'
  | 'token-revoked';

export interface Change {
  id: number;
  at: string;
  /** Null for the board itself: a lapse, or something done from its command line. */
  author: string | null;
  action: Action;
  item: number | null;
  text: string;
}

/** Its message says why, and is meant for the caller. */
export class Refusal extends Error {
  readonly code: 'invalid' | 'forbidden' | 'not-found' | 'conflict';

  constructor(code: Refusal['code'], message: string) {
    super(message);
    this.code = code;
  }
}
