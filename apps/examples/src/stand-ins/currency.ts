import { textOf, type Model } from '@ferrule/core';
import type { ScriptedReply } from '@ferrule/core/testing';
import { standIn } from './rules.ts';

const CODES: Record<string, string> = { dollar: 'USD', euro: 'EUR', pound: 'GBP', yen: 'JPY' };

/** Gathers an amount and two currencies from the whole conversation, and asks for what is missing. */
export const currencyClerk: Model = standIn(({ said, results }): ScriptedReply => {
  const last = results.at(-1);
  if (last && (last.isError || last.name !== 'ask_user')) return textOf(last.content);
  const words = [...said, ...results.map(({ content }) => textOf(content))].join(' ').toLowerCase();
  const amount = words.match(/\d+(\.\d+)?/g)?.at(-1);
  const [from, ...targets] = words.match(/dollar|euro|pound|yen/g)?.map((word) => CODES[word]!) ?? [];
  const to = targets.at(-1);
  if (amount && from && to) return { name: 'convert', input: { amount: Number(amount), from, to } };
  return {
    name: 'ask_user',
    input: { question: amount && from ? 'Into which currency?' : 'How much, of which currency?' },
  };
});
