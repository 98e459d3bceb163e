// What really happened, as the tools, models, people and faults report it.
import type { Action, Answerer, TreeNode } from '../system/tree.ts';

export type Guarantee =
  | 'Questions survive'
  | 'No silent repeat'
  | 'One answer, one question'
  | 'Parents hold their children'
  | 'Stopping is not cancelling'
  | 'Private delegation'
  | 'Absent is not gone'
  | 'What ran is remembered'
  | 'Waiting is free'
  | 'The asker chooses who answers'
  | 'A save costs what changed'
  /** This one is for an exception that would have ended a real process. */
  | 'No process dies by itself';

/** A job is one customer's request, with its follow-ups. It calls each node of the tree at most once. */
type About<Node = TreeNode> = { job: string; node: Node };

export type Topic = 'approval' | 'seat' | 'interrupted' | 'unreachable';

export interface Decision extends About {
  type: 'decided';
  topic: Topic;
  questionId: string;
  by: Answerer;
  /** `accept`, `decline`, or one of the question's own choices. */
  choice: string;
  /** What an approval showed, or was edited to. */
  amount?: number;
  /** A decision is entered before it is sent, and this is set once the server has replied. */
  verdict?: 'taken' | 'refused';
}

/** A model or a workflow got a child's result. With `isEarlier`, it came in the history of a follow-up. */
export type Told = About & { type: 'told'; isError: boolean; isEarlier: boolean; text: string };

export type Fact =
  | (About<Action> & { type: 'acted'; callId: string; round: number; amount?: number; endUser?: string })
  | (About<Action> & { type: 'released' })
  /** An agent's model failed, or a workflow threw. */
  | (About & { type: 'failed' })
  | Decision
  | Told
  | (About & { type: 'requested'; customer: string })
  | (About & { type: 'cancelled' })
  | (About & { type: 'followed up' })
  | (About & { type: 'retried' })
  | { type: 'crashed'; node: TreeNode; how: string; busyTasks: string[] }
  | { type: 'stopped'; node: TreeNode }
  | { type: 'redeployed'; node: TreeNode }
  /** A memory store lost a task. */
  | (About & { type: 'forgot' });

export type Entry<Type extends Fact['type'] = Fact['type']> = Extract<Fact, { type: Type }> & {
  at: number;
  /** Orders the facts of one millisecond. */
  place: number;
};
