import { LeadTracker } from '../../analysis/lead.js';
import type { Match, Watcher } from '../../engine/match.js';

/** Follows the places of a game that keeps scores, for its end statistics. */
export class PlaceTracker implements Watcher {
  readonly lead = new LeadTracker();
  /** The lowest place of each seat after any round, from 1. Empty for a game with no scores. */
  readonly worstPlaces: number[] = [];

  onRound(match: Match): void {
    const scores = match.scores();
    if (!scores) return;
    const ranked = [...scores].sort((a, b) => b - a);
    for (const [seat, score] of scores.entries()) {
      this.worstPlaces[seat] = Math.max(this.worstPlaces[seat] ?? 1, ranked.indexOf(score) + 1);
    }
    this.lead.note(scores, match.teams());
  }
}
