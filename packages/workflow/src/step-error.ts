import { FerruleError } from '@ferrule/core';
import type { Failure } from './journal.ts';

/** What a step throws. It is made from the stored failure, so it is the same on every entry. */
export class StepError extends FerruleError {
  readonly step: string;
  readonly isPublic: boolean;

  constructor(step: string, { code, message, isPublic = false }: Failure, cause?: unknown) {
    super(code, message, cause === undefined ? {} : { cause });
    this.step = step;
    this.isPublic = isPublic;
  }
}
