import { COLUMN } from '../../analysis/columns.js';
import { type Estimate, estimateOf } from '../../analysis/estimate.js';
import type { Session } from '../session.js';
import type { GameRef } from '../variant.js';
import { stallsOf } from './breakage.js';
import type { ModifierSummary, PlayedScenario } from './modifier-effects.js';

export interface Award<Game = string> {
  /** The modifier's id, or the scenario's label. */
  subject: string;
  stack: string[];
  /** The name of the figure that won it. */
  metric: string;
  estimate: Estimate;
  /** A game that shows it: in a result, the command that plays it. */
  replay: Game;
}

export interface Awards {
  most_fun: Award | null;
  chaos_goblin: Award | null;
  make_it_stop: Award | null;
}

const isAboveZero = ({ estimate }: Award<GameRef>): boolean => estimate.value > 0;

export function awardsOf(
  session: Session,
  modifiers: readonly ModifierSummary[],
  played: readonly PlayedScenario[],
): Awards {
  const scenarios = played.filter(({ trial }) => trial.games > 0);
  const best = (awards: readonly Award<GameRef>[]): Award | null => {
    const [winner] = awards.toSorted((a, b) => b.estimate.value - a.estimate.value);
    return winner ? session.cite(winner) : null;
  };
  return {
    most_fun: best(
      modifiers
        .flatMap((modifier) => (modifier.new_findings?.length ? [] : funOf(modifier, scenarios)))
        .filter(isAboveZero),
    ),
    chaos_goblin: best(scenarios.map(chaosOf).filter(isAboveZero)),
    make_it_stop: best(scenarios.map(stallingOf).filter(isAboveZero)),
  };
}

function funOf(
  { id, own_fun_delta: estimate }: ModifierSummary,
  scenarios: readonly PlayedScenario[],
): Award<GameRef>[] {
  const shown = scenarios.find(({ target }) => target === id) ?? scenarios.find(({ stack }) => stack.includes(id));
  if (!shown || !estimate) return [];
  const replay = shown.variant.gameOf(shown.trial.sample().example(COLUMN.merit));
  return [{ subject: id, stack: [id], metric: 'own_fun_delta', estimate, replay }];
}

/** By the game's own `effects_per_turn` if it has one, and otherwise by events. */
function chaosOf({ label, stack, trial, variant }: PlayedScenario): Award<GameRef> {
  const sample = trial.sample();
  const metric = sample.count(COLUMN.metric('effects_per_turn')).value > 0 ? 'effects_per_turn' : 'events_per_turn';
  const column = COLUMN.metric(metric);
  return {
    subject: label,
    stack,
    metric,
    estimate: estimateOf(sample.mean(column)),
    replay: variant.gameOf(sample.example(column)),
  };
}

function stallingOf({ label, stack, trial, variant }: PlayedScenario): Award<GameRef> {
  const { estimate, example } = stallsOf(trial);
  return { subject: label, stack, metric: 'unfinished_rate', estimate, replay: variant.gameOf(example) };
}
