export type Fault = 'unapproved' | 'repeated' | 'lost' | 'stuck' | 'uncancelled' | 'duplicated' | 'died';

/** One step of one tool call, such as round 2 of `form`. */
export type Action = { job: string; call: string; round: number };

/** What the people allowed and what really happened. It lives in the harness, outside the processes that are killed. */
export class Ledger {
  readonly violations: { fault: Fault; detail: string }[] = [];
  readonly counts: Record<string, number> = {};
  readonly #runs = new Map<string, number>();
  readonly #approved = new Set<string>();
  /** For each call, the person's choice for each question about an interrupted round. */
  readonly #doubts = new Map<string, Map<string, string>>();
  #charged = Promise.withResolvers<void>();

  /** Resolves as the next charge is made, before its agent has heard of it. */
  nextCharge(): Promise<void> {
    this.#charged = Promise.withResolvers();
    return this.#charged.promise;
  }

  count(what: string): void {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  violate(fault: Fault, detail: string): void {
    this.violations.push({ fault, detail });
  }

  approve(job: string, call: string): void {
    this.#approved.add(`${job} ${call}`);
  }

  isApproved(job: string, call: string): boolean {
    return this.#approved.has(`${job} ${call}`);
  }

  decideDoubt(job: string, call: string, questionId: string, choice: string): void {
    const key = `${job} ${call}`;
    this.#doubts.set(key, (this.#doubts.get(key) ?? new Map<string, string>()).set(questionId, choice));
  }

  choices(job: string, call: string): string[] {
    return [...(this.#doubts.get(`${job} ${call}`)?.values() ?? [])];
  }

  runs({ job, call, round }: Action): number {
    return this.#runs.get(`${job} ${call} ${round}`) ?? 0;
  }

  /** Judged at the moment that it happens, so that a later approval cannot excuse it. */
  record(action: Action): void {
    const { job, call, round } = action;
    const runs = this.runs(action) + 1;
    this.#runs.set(`${job} ${call} ${round}`, runs);
    if (call === 'release') return;
    this.count(call.startsWith('charge') ? 'charges' : 'other actions');
    if (call === 'charge-3') this.count('charges behind the MCP hop');
    if (call.startsWith('charge')) this.#charged.resolve();
    if (call.startsWith('charge') && !this.isApproved(job, call))
      this.violate('unapproved', `${job}: ${call} ran with no approval.`);
    const allowed = 1 + this.choices(job, call).filter((choice) => choice === 'run-again').length;
    if (runs > allowed)
      this.violate('repeated', `${job}: round ${round} of ${call} ran ${runs} times, and ${allowed} were allowed.`);
  }
}
