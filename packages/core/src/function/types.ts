// What TypeScript can tell of a function tool from its schemas.
import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Json, JsonSchema } from '../data/json.ts';
import type { Answer } from '../question/question.ts';
import type { Pause, Result, Tool } from '../tool/tool.ts';

/**
 * A tool whose input and value `invoke` and `flow.call` know. It adds no member, so it stays interchangeable with any
 * other `Tool`, in a list or a variable.
 */
export interface TypedTool<_Input, _Output> extends Tool {}

/** What a tool is called with: by its own `invoke` if it has one, as agents and workflows do, or else by its schema. */
export type InputOf<T> = T extends { invoke(input: infer Input, options?: never): unknown }
  ? Input
  : T extends TypedTool<infer Input, unknown>
    ? OrJson<Input>
    : Json;

/** The value of a tool's result. */
export type OutputOf<T> = T extends { invoke(input: never, options?: never): Promise<infer Output> }
  ? Output
  : T extends TypedTool<unknown, infer Output>
    ? OrJson<Output>
    : Json;

/** @internal */
export type OrJson<T> = unknown extends T ? Json : T;

/** What a Standard Schema takes in. Nothing is known of a JSON Schema. @internal */
export type Taken<S> = S extends StandardSchemaV1 ? StandardSchemaV1.InferInput<S> : unknown;

/** What a Standard Schema gives out. @internal */
export type Given<S> = S extends StandardSchemaV1 ? StandardSchemaV1.InferOutput<S> : Json;

/** An answer whose accepted value has this type. */
export type AnswerOf<Value> = [Json] extends [Value]
  ? Answer
  : Exclude<Answer, { action: 'accept' }> | (Omit<Extract<Answer, { action: 'accept' }>, 'value'> & { value: Value });

/** @internal */
export type Scalar = string | number | boolean;
/** @internal */
export type Widened<T> = T extends string ? string : T extends number ? number : T extends boolean ? boolean : T;

/**
 * Whether a value of the type `Actual` could fit. It is false only if none could, as with a number for a string.
 * @internal
 */
export type CouldBe<Actual, Wanted> = unknown extends Actual
  ? true
  : unknown extends Wanted
    ? true
    : Actual extends Scalar | null | undefined | void
      ? Actual extends Widened<Wanted> | (undefined extends Wanted ? void : never)
        ? true
        : false
      : Wanted extends Scalar | null | undefined
        ? Wanted extends Actual
          ? true
          : false
        : Wanted extends readonly (infer Item)[]
          ? Actual extends readonly (infer ActualItem)[]
            ? [ActualItem] extends [never]
              ? true
              : CouldBe<ActualItem, Item>
            : false
          : FieldsCouldBe<Actual, Wanted>;

/** @internal */
export type FieldsCouldBe<Actual, Wanted> = false extends {
  [Key in keyof Actual & keyof Wanted]: true extends CouldBe<Actual[Key], Wanted[Key]> ? true : false;
}[keyof Actual & keyof Wanted]
  ? false
  : true;

/** Adds nothing to a tool's options unless `run` returns what `output` is sure to refuse. @internal */
export type CheckReturn<Returned, Wanted> = unknown extends Wanted
  ? unknown
  : [Exclude<Awaited<Returned>, { type: string; content: unknown } | { type: string; questions: unknown }>] extends [
        never,
      ]
    ? unknown
    : true extends CouldBe<Exclude<Awaited<Returned>, Result | Pause>, Wanted>
      ? unknown
      : { 'run must return what `output` takes': Wanted };

/** @internal */
export type PlainValue<Value> = [Value] extends [Json]
  ? [Extract<Value, Result>] extends [never]
    ? Value
    : Json
  : Json;

/** The value of a call: what `output` gives, or else what `run` returns, where that is plain JSON. @internal */
export type ValueOf<Returned, Output> = unknown extends Output ? PlainValue<Exclude<Awaited<Returned>, Pause>> : Output;

/**
 * Its types are inferred apart, which leaves them unknown, and so unchecked, where a program is generic in the schema.
 * @internal
 */
export type OutputSchema<Wanted, Output> = StandardSchemaV1<Wanted, Output> | JsonSchema;

/** What `run` returns where it is exactly what `output` takes. @internal */
export type Fitting<Wanted> = Wanted | Result | Pause | Promise<Wanted | Result | Pause>;
