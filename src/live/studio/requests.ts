import { z } from 'zod';
import { ratingSchema } from './replay-store.js';
import { seatsSchema, setupSchema } from './setup.js';
import type { Studio } from './studio.js';

const id = z.string();
const step = z.int();
const setup = setupSchema;

function request<Shape extends z.ZodRawShape, Answer>(
  shape: Shape,
  answer: (studio: Studio, args: z.output<z.ZodObject<Shape>>, page: object) => Answer,
): { schema: z.ZodObject<Shape>; answer: typeof answer } {
  return { schema: z.object(shape), answer };
}

/** What a page may ask of the studio, by name. */
export const REQUESTS = {
  preview: request({ setup }, (studio, args) => studio.reloader.run('preview', studio.checked(args.setup))),
  start: request({ setup }, (studio, args) =>
    studio.seat({ seats: args.setup.seats, setup: studio.checked(args.setup) }),
  ),
  takeOver: request({ id, rounds: z.int().min(0), seats: seatsSchema }, async (studio, { id, rounds, seats }) =>
    studio.seat({ seats, from: { replay: (await studio.replays.get(id)).replay, rounds } }, id),
  ),
  choose: request({ step, index: z.int().min(0) }, ({ session }, args) => session?.choose(args.step, args.index)),
  ready: request({ step }, ({ session }, args, page) => session?.ready(args.step, page)),
  away: request({}, ({ session }, _args, page) => session?.away(page)),
  handOver: request({ step }, ({ session }, args) => session?.handOver(args.step)),
  entries: request({}, ({ browser, outline }) => browser.entries(outline.name)),
  rendered: request({ id, seat: z.int().min(-1) }, ({ browser }, args) => browser.rendered(args.id, args.seat)),
  pair: request({ first: id, second: id }, ({ browser }, { first, second }) => browser.pair(first, second)),
  open: request({ name: z.string().max(300), text: z.string() }, ({ browser, outline }, { name, text }) =>
    browser.open(outline.name, name, text),
  ),
  rate: request({ id, rating: ratingSchema }, ({ replays }, args) => replays.rate(args.id, args.rating)),
  /** With no `rating`, the one that `was` is removed. */
  changeRating: request({ id, was: ratingSchema, rating: ratingSchema.optional() }, ({ replays }, args) =>
    replays.changeRating(args.id, args.was, args.rating),
  ),
  playtest: request(
    { setup, games: z.int().min(1).max(1e9).optional(), kind: z.enum(['run', 'balance']).optional() },
    (studio, args) => studio.playtest(args),
  ),
  cancel: request({}, (studio) => studio.cancel()),
};

export type RequestName = keyof typeof REQUESTS;
export type Args<Name extends RequestName> = z.output<(typeof REQUESTS)[Name]['schema']>;
export type RequestResult<Name extends RequestName> = Awaited<ReturnType<(typeof REQUESTS)[Name]['answer']>>;
