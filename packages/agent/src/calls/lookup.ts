import { errorResult, FerruleError, type Result, type Scope, type Tool } from '@ferrule/core';
import type { Offer, Toolbox } from './toolbox.ts';

const MAX_NAMES_LISTED = 40;

function choiceAmong(tools: Tool[]): string {
  if (tools.length === 0) return 'There are no tools: answer in text.';
  const names = tools.slice(0, MAX_NAMES_LISTED).map((tool) => tool.name);
  return `The tools are: ${names.join(', ')}${tools.length > names.length ? ', …' : '.'}`;
}

/** A source that says that it may answer later is absent. Any other error of a source is a fault, and ends the run. */
function isAbsence(error: unknown): error is FerruleError {
  return error instanceof FerruleError && (error.code === 'absent' || error.retryable);
}

/** Finds the tools of one batch of calls. The sources are asked once, and only if a call needs its tool. */
export class Lookup {
  readonly #toolbox: Toolbox;
  readonly #scope: Scope;
  /** What the model was offered, if it made these calls in this entry. */
  readonly #offer: Offer | undefined;
  #survey: ReturnType<Toolbox['survey']> | undefined;

  constructor(toolbox: Toolbox, scope: Scope, offer: Offer | undefined) {
    this.#toolbox = toolbox;
    this.#scope = scope;
    this.#offer = offer;
  }

  find(name: string): Tool | Promise<Tool | Result> {
    if (!this.#offer) return this.#findForOpenCall(name);
    return this.#offer.byName.get(name) ?? this.#findUnlisted(name, this.#offer.list);
  }

  /** A model may know a former name from earlier in the conversation. */
  async #findUnlisted(name: string, tools: Tool[]): Promise<Tool | Result> {
    const renamed = tools.find(({ formerNames }) => formerNames?.includes(name));
    if (renamed) return renamed;
    const advice = (await this.#toolbox.explain(name, this.#scope)) ?? choiceAmong(tools);
    return errorResult(`There is no tool named "${name}". ${advice}`);
  }

  async #findForOpenCall(name: string): Promise<Tool | Result> {
    // Shared only while it is under way, so that a later try asks the sources again.
    const lists = await (this.#survey ??= this.#toolbox.survey(this.#scope).finally(() => (this.#survey = undefined)));
    try {
      for (const list of lists) if (list.status === 'rejected' && !isAbsence(list.reason)) throw list.reason;
      const tools = lists.flatMap((list) => (list.status === 'fulfilled' ? list.value : []));
      return (await this.#toolbox.find(name, this.#scope, lists)) ?? (await this.#findUnlisted(name, tools));
    } catch (error) {
      throw isAbsence(error) ? new FerruleError('absent', error.message, { cause: error }) : error;
    }
  }
}
