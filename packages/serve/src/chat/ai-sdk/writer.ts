// The chunks that bring a page's copy of one assistant message up to date.
import { sameJson } from '@ferrule/core/internal';
import type { Item, Placed, TextItem } from '../items.ts';
import { isToolPart, partsOf, startsStep, type TextPart, type ToolPart, type UiPart, type WholePart } from './parts.ts';

export type Chunk = { type: string; [field: string]: unknown };

function keyOf(part: UiPart): string {
  const { toolCallId, sourceId, id, url } = part as WholePart & Partial<ToolPart>;
  return toolCallId ?? sourceId ?? id ?? url ?? part.type;
}

function outcomeChunk({ state, toolCallId, output, errorText }: ToolPart): Chunk[] {
  if (state === 'output-available')
    return [{ type: 'tool-output-available', toolCallId, output, providerExecuted: true }];
  if (state === 'output-error') return [{ type: 'tool-output-error', toolCallId, errorText, providerExecuted: true }];
  return state === 'output-denied' ? [{ type: 'tool-output-denied', toolCallId }] : [];
}

function toolChunks(before: ToolPart | undefined, after: ToolPart): Chunk[] {
  const { type, toolName = type.slice('tool-'.length), toolCallId, input, providerExecuted, approval } = after;
  const chunks: Chunk[] = [];
  const isNewlyAsked = approval !== undefined && approval.id !== before?.approval?.id;
  if (!before || (isNewlyAsked && !sameJson(before.input, input))) {
    const dynamic = type === 'dynamic-tool' || undefined;
    chunks.push({ type: 'tool-input-available', toolCallId, toolName, input, dynamic, providerExecuted });
  }
  if (isNewlyAsked) {
    const { id: approvalId, requestReason: reason, descriptor: approvalDescriptor } = approval;
    chunks.push({ type: 'tool-approval-request', approvalId, toolCallId, reason, approvalDescriptor });
  }
  if (approval?.approved !== undefined && (isNewlyAsked || approval.approved !== before?.approval?.approved))
    chunks.push({
      type: 'tool-approval-response',
      approvalId: approval.id,
      approved: approval.approved,
      reason: approval.reason,
    });
  const outcome = outcomeChunk(after);
  const isShown = before?.providerExecuted && chunks.length === 0 && sameJson(outcomeChunk(before), outcome);
  return isShown ? chunks : [...chunks, ...outcome];
}

export class ChunkWriter {
  /** The page's parts other than text, by their keys. */
  readonly #parts = new Map<string, UiPart>();
  /** The text that the page had at the start, and that no item has been matched with yet. */
  readonly #unmatched = { text: '', reasoning: '' };
  readonly #lengths = new Map<Item, number>();
  readonly #streaming = new Set<Item>();
  readonly #placed = new Set<Item>();
  /** The items of the page's last step. */
  #step: Item[] = [];
  #hasStep = false;

  /** `posted` is the message as the page has it. It only decides what the page is not sent again. */
  constructor(posted: UiPart[] = []) {
    for (const part of posted) {
      if (part.type === 'text' || part.type === 'reasoning') this.#unmatched[part.type] += (part as TextPart).text;
      else this.#parts.set(keyOf(part), part);
    }
  }

  /** Whether the page still shows a call of this message as running. */
  get hasRunningCalls(): boolean {
    return [...this.#placed].some((item) => item.type === 'call' && !item.ending);
  }

  write(changed: Item[]): Chunk[] {
    return [...this.#takeBack(changed), ...changed.flatMap((item) => this.#chunksOf(item))];
  }

  /** A page can only drop its whole last step, so what stands of that step is sent again. */
  #takeBack(changed: Item[]): Chunk[] {
    const isWithdrawn = (item: Item): boolean => 'reply' in item && item.state === 'withdrawn';
    if (!changed.some(isWithdrawn) || !this.#step.some(isWithdrawn)) return [];
    const dropped = this.#step;
    this.#step = [];
    this.#streaming.clear();
    for (const item of dropped) {
      this.#placed.delete(item);
      this.#lengths.delete(item);
      for (const part of partsOf(item)) this.#parts.delete(keyOf(part));
    }
    return [{ type: 'reset-step' }, ...dropped.flatMap((item) => this.#chunksOf(item))];
  }

  #chunksOf(item: Item): Chunk[] {
    if (item.type === 'progress') {
      const { message, progress, total } = item;
      return [{ type: 'data-progress', data: { message, progress, total }, transient: true }];
    }
    const parts = partsOf(item);
    if (parts.length === 0) return [];
    const start = this.#placed.has(item) ? [] : this.#place(item, parts[0]!);
    return [
      ...start,
      ...parts.flatMap((part) => ('reply' in item && 'text' in part ? this.#textChunks(item) : this.#partChunks(part))),
    ];
  }

  /** Puts an item that is met for the first time in its step. */
  #place(item: Item, part: UiPart): Chunk[] {
    const isOnPage = 'reply' in item ? this.#matchText(item) > 0 : this.#parts.has(keyOf(part));
    const previous = this.#step.at(-1);
    // After a step was dropped, the page is at the start of an empty one.
    const isNewStep = startsStep(item, previous) && (previous !== undefined || !this.#hasStep);
    if (isNewStep) this.#step = [];
    this.#hasStep = true;
    this.#step.push(item);
    this.#placed.add(item);
    return isNewStep && !isOnPage ? [{ type: 'start-step' }] : [];
  }

  /** How much of the item the page had at the start. Its parts have no ids, so they are matched as one text. */
  #matchText(item: Placed<TextItem>): number {
    const had = this.#unmatched[item.type];
    const length = had.startsWith(item.text) || item.text.startsWith(had) ? Math.min(had.length, item.text.length) : 0;
    this.#unmatched[item.type] = length > 0 ? had.slice(length) : '';
    this.#lengths.set(item, length);
    return length;
  }

  #textChunks(item: Placed<TextItem>): Chunk[] {
    const { id, type, text, state } = item;
    const delta = text.slice(this.#lengths.get(item));
    const chunks: Chunk[] = [];
    this.#lengths.set(item, text.length);
    if (delta) {
      if (!this.#streaming.has(item)) chunks.push({ type: `${type}-start`, id });
      this.#streaming.add(item);
      chunks.push({ type: `${type}-delta`, id, delta });
    }
    if (state === 'written' && this.#streaming.delete(item)) chunks.push({ type: `${type}-end`, id });
    return chunks;
  }

  #partChunks(part: UiPart): Chunk[] {
    const before = this.#parts.get(keyOf(part));
    this.#parts.set(keyOf(part), part);
    if (isToolPart(part)) return toolChunks(before as ToolPart | undefined, part);
    const isShown = before !== undefined && sameJson((before as WholePart).data, (part as WholePart).data);
    return isShown ? [] : [{ ...part, ...(part.type === 'file' && { filename: undefined }) }];
  }
}
