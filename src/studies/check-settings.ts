// The members of a game that only studies read.

import { parseMatchup } from '../agents/matchup.js';
import { RECORDED, RECORDED_FAMILIES } from '../analysis/metrics.js';
import { InputError } from '../engine/errors.js';
import type { Scenario } from '../engine/game.js';
import { funModelOf } from '../input/fun-settings.js';
import { playerRange } from '../input/game-members.js';
import { checkBandNames } from './band-names.js';

interface SettingsProblem {
  member: 'matchups' | 'fun';
  text: string;
}

/** `metrics` are the names that the game's own `metrics` gave, or undefined if no game was finished. */
export function checkSettings(scenario: Scenario, metrics: readonly string[] | undefined): SettingsProblem[] {
  const { game } = scenario;
  const most = { ...scenario, players: playerRange(game).max };
  const checks = {
    matchups() {
      for (const written of game.matchups ?? []) parseMatchup(most, written);
    },
    fun() {
      const model = funModelOf(game, {});
      if (metrics) checkBandNames(model, [...metrics, ...RECORDED], RECORDED_FAMILIES);
    },
  };
  return (['matchups', 'fun'] as const).flatMap((member) => {
    try {
      checks[member]();
      return [];
    } catch (error) {
      if (error instanceof InputError) return { member, text: `In ${member}: ${error.message}` };
      throw error;
    }
  });
}
