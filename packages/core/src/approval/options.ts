import type { Json, JsonSchema } from '../data/json.ts';
import { FerruleError } from '../error.ts';
import { checkOptionNames } from '../options.ts';
import { checkExpiry } from '../question/address.ts';
import type { CallContext } from '../tool/tool.ts';

/** Its functions get the input as it will run, with its defaults. */
export interface ApprovalOptions<Input = Json> {
  /**
   * Whether this call needs approval; by default all do. It runs each time the call goes on, until that is approved.
   */
  when?(input: Input, context: CallContext): boolean | Promise<boolean>;
  /** The text of the question, which always carries the exact call as well. By default it names the tool. */
  message?(input: Input): string;
  /** The role that must approve, such as `manager`. By default, or when the function gives none, the caller does. */
  audience?: string | ((input: Input, context: CallContext) => string | undefined | Promise<string | undefined>);
  /** After this long the call counts as declined. By default it waits for ever. */
  expiresInMs?: number;
  /** The fields of the input that the approver may change. By default none. */
  editable?: readonly string[];
  /** Optional fields that go with an acceptance, such as "remember this". */
  schema?: JsonSchema;
  /** Gets those fields before the tool runs. After a crash it may get them again. */
  onAccept?(value: Json | undefined, context: CallContext): void | Promise<void>;
}

export function checkApprovalOptions<Input>(options: ApprovalOptions<Input>): void {
  checkOptionNames('An approval', options, [
    'when',
    'message',
    'audience',
    'expiresInMs',
    'editable',
    'schema',
    'onAccept',
  ]);
  const { audience, editable = [] } = options;
  if (audience !== undefined && typeof audience !== 'function' && (typeof audience !== 'string' || audience === ''))
    throw new FerruleError('invalid-option', '`audience` must be the name of a role, or a function that gives one.');
  if (!Array.isArray(editable) || editable.some((field) => typeof field !== 'string'))
    throw new FerruleError('invalid-option', '`editable` must be a list of field names.');
  checkExpiry(options.expiresInMs);
}
