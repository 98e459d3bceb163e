// What each durable stack implements: Ferrule in `ferrule.ts`, and the peers in `../../peers`.

export interface StackConfig {
  sqlite?: string;
  postgres?: string;
  /** For LangGraph: its experimental delta storage of messages, and its functional API in place of a graph. */
  tuned?: boolean;
  /** The file that each charge adds a line to. */
  ledger?: string;
  /** A charge takes effect and then never returns, so that the process can be killed in it. */
  hangs?: boolean;
}

/** The model and the tools' functions, which are the same for every stack. */
export interface Script {
  /** What the model says to a request after so many results: a call, or its last words. */
  reply(this: void, request: string, results: number): { id: string; name: string; input: object } | string;
  fetch(this: void): string;
  charge(this: void, order: number): Promise<string>;
  emptyStep(this: void): number;
}

/** `approval` names what a run waits for. `interrupted` is a question whether to run a cut-off action again. */
export type Standing = { approval?: string; interrupted?: boolean };

export interface Stack {
  /** Runs the agent to its end, and gives its last words. */
  runAgent(request: string): Promise<string>;
  /** Runs a workflow of so many empty steps, one after another, and gives the sum of their results. */
  runWorkflow(steps: number): Promise<number>;
  /** Starts the agent on a request whose calls need approval, and gives the run's id. */
  begin(request: string): Promise<string>;
  standing(run: string): Promise<Standing>;
  /** A second call with the same arguments is a client's resend. */
  approve(run: string, approval: string): Promise<void>;
  /** What its docs say to call after a crash, if it does not go on by itself. */
  resume?(run: string): Promise<void>;
}

export type OpenStack = (config: StackConfig, script: Script) => Promise<Stack>;
