/** Keeps a value with an object, unseen by anyone else and for as long as that object lives. */
export interface Tag<Value> {
  get(target: object): Value | undefined;
  set(target: object, value: Value): void;
}

/** What a constructor returns becomes `this` in its subclass, and so gets the subclass's private fields. */
// oxlint-disable-next-line typescript/no-extraneous-class
class Adopter {
  constructor(target: object) {
    return target;
  }
}

/**
 * Does the job of a `WeakMap` with a private field on the key. The garbage collector must visit a `WeakMap`'s entries
 * again and again, which took a tenth of a long run's time.
 */
export function createTag<Value>(): Tag<Value> {
  /** For frozen objects, which an engine may refuse a new field. */
  const apart = new WeakMap<object, Value>();

  return class Tagged extends Adopter {
    #value: Value | undefined;

    static get(target: object): Value | undefined {
      if (#value in target) return target.#value;
      return Object.isExtensible(target) ? undefined : apart.get(target);
    }

    static set(target: object, value: Value): void {
      if (#value in target) target.#value = value;
      else if (Object.isExtensible(target)) new Tagged(target).#value = value;
      else apart.set(target, value);
    }
  };
}
