import type { Random } from 'playproof';
import { CAREERS } from './careers.js';
import type { HouseOffersEvent, JobOffersEvent } from './events.js';
import { type Ctx, ownStream, type Player } from './state.js';

/** Offers the careers that the player is qualified for, other than their own. */
export function offerJobs(player: Player, ctx: Ctx): void {
  const open = CAREERS.filter(
    (career) => career !== player.career && (player.opening === 'college' || !ctx.rules.careers[career].degree),
  );
  player.jobOffers = pickSome(open, ctx.rules.offers, ownStream('jobs', ctx));
  if (open.length > 0) ctx.emit?.<JobOffersEvent>({ type: 'job_offers', seat: ctx.seat, careers: player.jobOffers });
}

export function offerHouses(player: Player, ctx: Ctx): void {
  player.houseOffers = pickSome([...ctx.rules.houses.keys()], ctx.rules.offers, ownStream('houses', ctx));
  ctx.emit?.<HouseOffersEvent>({ type: 'house_offers', seat: ctx.seat, houses: player.houseOffers });
}

function pickSome<T>(pool: T[], count: number, random: Random): T[] {
  return random.shuffle(pool).slice(0, count);
}
