import { z } from 'zod';
import { ratingSchema } from './replay-store.js';
import { seatsSchema, setupSchema } from './setup.js';

const id = z.string();
const step = z.int();

/** What a page may ask of the studio, by name. */
export const REQUESTS = {
  preview: z.object({ setup: setupSchema }),
  start: z.object({ setup: setupSchema }),
  takeOver: z.object({ id, rounds: z.int().min(0), seats: seatsSchema }),
  choose: z.object({ step, index: z.int().min(0) }),
  ready: z.object({ step }),
  handOver: z.object({ step }),
  entries: z.object({}),
  rendered: z.object({ id, seat: z.int().min(-1) }),
  pair: z.object({ first: id, second: id }),
  open: z.object({ name: z.string().max(300), text: z.string() }),
  rate: z.object({ id, rating: ratingSchema }),
  playtest: z.object({ setup: setupSchema, games: z.int().min(1).max(1_000_000_000).optional() }),
  cancel: z.object({}),
};

export type RequestName = keyof typeof REQUESTS;

export type Args<Name extends RequestName> = z.output<(typeof REQUESTS)[Name]>;

export const envelopeSchema = z.object({
  id: z.int(),
  name: z.enum(Object.keys(REQUESTS) as RequestName[]),
  args: z.unknown(),
});
