// Sample data in place of a carrier's system.
import { hash } from 'node:crypto';

const LAST_SCANS = new Map([
  ['PX-48213', 'was delivered to the front door'],
  ['PX-50977', 'was delivered to a parcel locker'],
  ['PX-61408', 'is at the sorting centre, and is due in two days'],
  ['PX-73350', 'was delivered to a neighbour'],
]);

export function trackParcel(code: string): string {
  const scan = LAST_SCANS.get(code.trim().toUpperCase());
  if (!scan) throw new Error(`No parcel has the code ${code}.`);
  return `Parcel ${code} ${scan}.`;
}

/** The same key always gives the same label, so the call is safe to repeat. */
export function makeLabel(key: string): string {
  return `RET-${hash('sha256', key).slice(0, 8).toUpperCase()}`;
}
