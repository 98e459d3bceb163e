// The kinds of value that the fields of agent.yaml share.
import { z } from 'zod';

export const text: z.ZodString = z.string().trim().min(1);

/** One item may be written without the brackets. */
export function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.union([z.array(item), item.transform((one) => [one])]);
}

export function listOf<Item extends z.ZodType>(
  item: Item,
  description: string,
): z.ZodOptional<z.ZodType<z.output<Item>[]>> {
  return oneOrMore(item).optional().describe(description);
}
