// The plan of one simulated system, as plain data.
import type { Random } from '@ferrule/check-helpers/random';
import { MINUTE, SECOND } from '../machine/clock.ts';

export type Answerer = 'caller' | 'manager';

export interface Hosting {
  isDurable: boolean;
  /** How many crashes fail a turn. */
  turnCrashes: number;
  /** Who is asked about an interrupted call. */
  doubtsGoTo: Answerer;
}

interface Placed {
  /** Such as `n3`. The name of its tool begins with it, whatever a deploy adds. */
  id: string;
  parent: Parent | undefined;
  /** How its parent calls it. */
  link: 'local' | 'a2a' | 'mcp';
  /** Set unless it runs in its parent's process. */
  hosting: Hosting | undefined;
}

export interface Action extends Placed {
  /** A `hold` acts, asks, and acts again, and its cancel hook releases it. A `step` is a workflow's own. */
  kind: 'charge' | 'hold' | 'plain' | 'repeatable' | 'step';
  answerer: Answerer;
  expiresInMs: number | undefined;
  takesMs: number;
  /** Whether a deploy gives it a new required field. */
  gainsField: boolean;
}

export interface Parent extends Placed {
  kind: 'agent' | 'workflow';
  /** The children of one stage are called in parallel. */
  stages: TreeNode[][];
  /** For a workflow: how long it sleeps after its first stage, and whether a child's error fails it. */
  sleepsMs: number;
  isStrict: boolean;
}

export type TreeNode = Action | Parent;

const MAX_DEPTH = 3;

export const isParent = (node: TreeNode): node is Parent => 'stages' in node;

/** The node, and each one above it. */
export const lineOf = (node: TreeNode): TreeNode[] => (node.parent ? [node, ...lineOf(node.parent)] : [node]);

/** The node, and each one beneath it. */
export const nodesOf = (node: TreeNode): TreeNode[] => [
  node,
  ...(isParent(node) ? node.stages.flat().flatMap(nodesOf) : []),
];

/** The node whose server runs this one. */
export const hostOf = (node: TreeNode): TreeNode => lineOf(node).find(({ hosting }) => hosting)!;

/** The last one, since each MCP hop puts its own name before a question. */
export const idIn = (text: string): string | undefined => text.match(/(?<![a-z\d])n\d+/g)?.at(-1);

export function growTree(random: Random): Parent {
  let count = 0;

  function place(parent: Parent | undefined): Placed {
    const link = parent ? random.pick(['local', 'local', 'a2a', 'mcp'] as const) : 'a2a';
    const hosting: Hosting = {
      isDurable: !parent || random.chance(0.8),
      turnCrashes: random.pick([5, 1000]),
      doubtsGoTo: random.chance(0.25) ? 'manager' : 'caller',
    };
    return { id: `n${count++}`, parent, link, hosting: link === 'local' ? undefined : hosting };
  }

  function growAction(parent: Parent): Action {
    const placed = place(parent);
    const plain = parent.kind === 'workflow' && placed.link === 'local' ? 'step' : 'plain';
    const kind = random.pick(['charge', 'charge', 'hold', plain, plain, 'repeatable'] as const);
    return {
      ...placed,
      kind,
      answerer: random.chance(0.4) ? 'manager' : 'caller',
      expiresInMs: random.chance(0.3) ? random.pick([SECOND, 20 * SECOND]) : undefined,
      takesMs: random.pick([0, 0, 20, 1500, 8 * SECOND]),
      gainsField: kind === 'charge' && random.chance(0.2),
    };
  }

  function growParent(parent: Parent | undefined, depth: number): Parent {
    const node: Parent = {
      ...place(parent),
      kind: random.chance(0.6) ? 'agent' : 'workflow',
      stages: [],
      sleepsMs: random.pick([0, 0, 500, 5 * SECOND, 40 * SECOND, 10 * MINUTE]),
      isStrict: random.chance(0.3),
    };
    const growChild = (): TreeNode =>
      depth < MAX_DEPTH && random.chance(0.4) ? growParent(node, depth + 1) : growAction(node);
    const growStage = (): TreeNode[] => Array.from({ length: random.pick([1, 1, 2, 3]) }, growChild);
    node.stages = Array.from({ length: random.pick([1, 2]) }, growStage);
    return node;
  }

  return growParent(undefined, 1);
}

export function describeTree(root: TreeNode): string {
  const describe = (node: TreeNode): string => {
    const { id, parent, stages: _children, ...traits } = node as Parent;
    const stage = parent?.stages.findIndex((each) => each.includes(node));
    return `${'  '.repeat(lineOf(node).length)}${id} ${JSON.stringify({ stage, ...traits })}`;
  };
  return nodesOf(root).map(describe).join('\n');
}
