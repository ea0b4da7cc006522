import { teamMeans } from '../engine/outcome.js';

const NOBODY = -1;

/** Follows who is ahead on `scores`, round by round. */
export class LeadTracker {
  /** A tie is no change: the lead changes when another seat is alone in front. */
  changes = 0;
  private last = NOBODY;
  private rounds = 0;
  private readonly leaders: number[] = [];

  reset(): void {
    this.changes = 0;
    this.last = NOBODY;
    this.rounds = 0;
  }

  /** A team leads in the name of its first seat. */
  note(own: readonly number[], teams?: readonly string[]): void {
    const scores = teams ? teamMeans(own, teams) : own;
    let leader = NOBODY;
    let best = Number.NEGATIVE_INFINITY;
    for (let seat = 0; seat < scores.length; seat++) {
      if (scores[seat] === best && !(teams && teams[seat] === teams[leader])) leader = NOBODY;
      if (scores[seat] > best) {
        best = scores[seat];
        leader = seat;
      }
    }
    this.leaders[this.rounds++] = leader;
    if (leader === NOBODY || leader === this.last) return;
    if (this.last !== NOBODY) this.changes++;
    this.last = leader;
  }

  /** Who was alone in front after this part of the game, if anyone, and if the game is long enough to have such a part. */
  leaderAt(part: number): number | undefined {
    const round = Math.floor(this.rounds * part);
    const leader = round >= 1 ? this.leaders[round - 1] : NOBODY;
    return leader === NOBODY ? undefined : leader;
  }
}
