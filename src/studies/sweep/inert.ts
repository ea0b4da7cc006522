import { roundedEstimate, wilson } from '../../analysis/estimate.js';
import { counted } from '../../analysis/figures.js';
import type { Finding, Findings } from '../../analysis/finding.js';
import { total } from '../../analysis/measure.js';
import type { GameRef } from '../variant.js';
import type { Controls } from './controls.js';
import type { PlayedScenario } from './modifier-effects.js';

const FEWEST_GAMES = 30;

/** Modifiers whose games were, one for one, those played without them. */
export function inertModifiers(
  controls: Controls,
  ids: readonly string[],
  scenarios: readonly PlayedScenario[],
): Findings<GameRef> {
  const found: Findings<GameRef> = { findings: [], unsettled: [] };
  for (const id of ids) {
    const contrasts = controls.contrastsOf(id);
    const shown = scenarios.find(({ stack }) => stack.includes(id));
    const isInert = contrasts.every((each) => each.with.sample().isSameAs(each.without.sample()));
    if (!shown || contrasts.length === 0 || !isInert || !contrasts[0].with.sample().hasSoundGames) continue;
    const games = total(contrasts.map((each) => each.with.games));
    const finding: Finding<GameRef> = {
      kind: 'inert_modifier',
      subject: id,
      text: `${id} changed none of ${counted(games, 'game')}.`,
      advice: `Check that the game reads the rules that ${id} sets, and that they come into play.`,
      estimate: roundedEstimate(wilson(0, games)),
      replay: shown.variant.gameOf({ matchup: shown.trial.matchupStats[0].matchup, game: 0 }),
    };
    found[games >= FEWEST_GAMES ? 'findings' : 'unsettled'].push(finding);
  }
  return found;
}
