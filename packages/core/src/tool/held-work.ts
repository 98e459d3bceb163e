import type { Json } from '../data/json.ts';
import type { SaveOptions } from './tool.ts';

/**
 * Whether a call's stored state stands for work that is paused or goes on elsewhere. Only a cancel would end such work,
 * so the caller of a tool that throws needs to know.
 * @internal
 */
export class HeldWork {
  isHeld: boolean;

  /** `state` is what the call is entered with. */
  constructor(state: Json | undefined) {
    this.isHeld = state !== undefined;
  }

  noteSave(how: SaveOptions | undefined): void {
    this.isHeld = how?.waiting === true;
  }

  notePause(): void {
    this.isHeld = true;
  }
}
