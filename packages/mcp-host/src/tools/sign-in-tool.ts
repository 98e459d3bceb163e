import { defineTool, type CallContext, type Pause, type Tool } from '@ferrule/core';
import { startRound } from '../call/perform.ts';
import { askToSignIn, awaitSignIn } from '../call/sign-in.ts';
import type { Round, Services } from '../call/state.ts';
import { Failure, publicError, toFailure } from '../failure.ts';
import { until } from '../util.ts';
import { toolName } from './names.ts';

async function signIn(round: Round): Promise<Pause | string> {
  const waiting = round.state.signIn && (await awaitSignIn(round));
  if (waiting) return waiting;
  const supervisor = round.supervisor();
  const connected = await until(supervisor.ready(), round.context.signal).catch((error: unknown) => {
    if (round.context.signal.aborted || toFailure(error).kind !== 'sign-in') throw error;
  });
  // Some servers let anyone connect, and want a token only for calls.
  const hasToken = (await supervisor.credentials?.load())?.tokens !== undefined;
  const satisfied = hasToken && (round.state.signIns !== undefined || !supervisor.credentials?.challenge);
  return connected && satisfied ? `Signed in to ${round.server}. Its tools can now be used.` : askToSignIn(round);
}

/** Stands in for the tools of a server that lists none until someone signs in. */
export function signInTool(services: Services, server: string): Tool {
  const name = toolName(server, 'sign_in');
  const paused = (context: CallContext): Set<string> => services.pool.supervisor(server, context).signingIn;
  return defineTool({
    name,
    description: `Asks the user to sign in to ${server}. Its other tools appear afterwards.`,
    repeatable: true,
    async run(_input, context) {
      paused(context).add(context.id);
      try {
        const outcome = await signIn(startRound(services, { server, toolName: name }, context));
        if (typeof outcome === 'string') paused(context).delete(context.id);
        return outcome;
      } catch (error) {
        if (!context.signal.aborted) paused(context).delete(context.id);
        throw error instanceof Failure ? publicError(server, error) : error;
      }
    },
    cancel: (_input, context) => paused(context).delete(context.id),
  });
}
