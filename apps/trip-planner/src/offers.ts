// The data that passes between the agents. Software carries it: a model sees prices, but can answer only with ids.
import { z } from 'zod';

/** Prices are whole dollars: a return fare for one person, a room for a night, an activity for one person. */
export type Offer = { id: string; name: string; price: number };
export type Activity = Offer & { setting: 'outdoor' | 'indoor' };
export type Weather = { place: string; month: string; highCelsius: number; rainyDays: number };

export const offer: z.ZodType<Offer> = z.object({ id: z.string(), name: z.string(), price: z.number().min(0) });

/** A room sleeps two. */
export function stayCost(hotel: Offer, nights: number, travellers: number): number {
  return hotel.price * nights * Math.ceil(travellers / 2);
}
