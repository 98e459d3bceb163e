import { FerruleError } from '../error.ts';
import { nowOf } from '../run/clock.ts';
import type { CallContext } from '../tool/tool.ts';
import type { Question } from './question.ts';

/** Who answers a question, and by when. */
export interface Address {
  /** The role that must answer, such as `manager`. By default the caller does. */
  audience?: string;
  /** After this long the question counts as declined. By default it waits for ever. */
  expiresInMs?: number;
}

export function checkExpiry(expiresInMs: number | undefined): void {
  if (expiresInMs === undefined || (Number.isFinite(expiresInMs) && expiresInMs > 0)) return;
  throw new FerruleError('invalid-option', '`expiresInMs` must be a number of milliseconds above 0.');
}

/** The fields of a question for this address. Throws where its audience cannot be reached, lest the caller answer. */
export function addressFields(
  { audience, expiresInMs }: Address,
  context: CallContext,
): Pick<Question, 'audience' | 'expiresAt'> {
  checkExpiry(expiresInMs);
  if (audience !== undefined && (typeof audience !== 'string' || audience === ''))
    throw new FerruleError('invalid-option', '`audience` must be the name of a role.');
  if (audience !== undefined && !context.settings?.routedAnswers) {
    throw new FerruleError(
      'unroutable',
      `This needs a decision by "${audience}", and nothing here can ask them, so it did not go ahead. Give \`serve\` the option \`roles\`.`,
    );
  }
  return {
    ...(audience !== undefined && { audience }),
    ...(expiresInMs !== undefined && { expiresAt: new Date(nowOf(context) + expiresInMs).toISOString() }),
  };
}
