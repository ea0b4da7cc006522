import { settingIn } from '../../agents/agent-text.js';
import { playsForScore } from '../../engine/game.js';
import type { Model } from '../model.js';
import { Policy } from '../policy.js';
import { policyAgent } from '../policy-agent.js';
import { type Course, EXTRA, LONG, startCourse } from './courses.js';
import { tryForcing } from './forcing.js';
import { newModels } from './new-model.js';
import { beatsScripts } from './script-check.js';
import { chooseSearch } from './search-choice.js';
import type { TrainingGames } from './training-games.js';

/** Of the whole work. */
const CATCHING_UP_SHARE = 1.25;
/** These are shares of the work that training has taken, and the least that they get. */
const SCRIPT_CHECK_SHARE = 0.04;
const FORCING = { share: 0.05, least: 100_000 };
const SEARCHING = { share: 0.1, least: 600_000 };

/** Starts the next course, whose number `log.course` already is, if there is a reason to. Otherwise it finishes. */
export function afterCourse(games: TrainingGames, model: Model, isLevel: boolean): Model[] {
  const { scenario, log } = games;
  if (!isLevel && log.course < LONG) return startCourse(games, { model });
  const policy = new Policy(scenario, log.traits, model);
  if (!isLevel && log.course === LONG) {
    // Where plain search is ahead even of search that the policy guides, the views say too little to learn from.
    const search = bestSearch(games, policy);
    const isUnguided = search !== null && settingIn(search, 'guide') === undefined;
    return isUnguided ? finish(games, model, search) : startCourse(games, { model });
  }
  const next = forWinsAlone(games, model, isLevel) ?? toCatchUp(games, policy) ?? forMissedActions(games, policy);
  return next ? startCourse(games, next) : finish(games, model, bestSearch(games, policy));
}

/**
 * The signal has taught what it can, and is not quite what the game is played for. Its bad habits, such as scoring on when
 * the game could be won, are hard to unlearn. So a new model learns from wins alone, and must beat the old.
 */
function forWinsAlone(games: TrainingGames, model: Model, isLevel: boolean): Course | undefined {
  const { scenario, log } = games;
  const hasSignal = model.reward.signal !== 'none' && !playsForScore(scenario.game);
  if (!isLevel || !hasSignal || !log.winsTeach || log.hasDroppedSignal || log.course > EXTRA) return undefined;
  log.hasDroppedSignal = true;
  return { model: newModels(games, ['none'])[0], rival: model };
}

/** Better play is known to exist, and strength comes before time. */
function toCatchUp(games: TrainingGames, policy: Policy): Course | undefined {
  const { log } = games;
  if (log.course !== EXTRA || !log.isImproving) return undefined;
  if (beatsScripts(games, policyAgent(policy), SCRIPT_CHECK_SHARE * log.work)) return undefined;
  return { model: policy.model, share: CATCHING_UP_SHARE };
}

function forMissedActions(games: TrainingGames, policy: Policy): Course | undefined {
  const { log } = games;
  log.forced = tryForcing(games, policyAgent(policy), Math.max(FORCING.least, FORCING.share * log.work));
  return log.course <= EXTRA && log.forced.some(({ helps }) => helps) ? { model: policy.model } : undefined;
}

function bestSearch(games: TrainingGames, policy: Policy): string | null {
  return chooseSearch(games, policy, Math.max(SEARCHING.least, SEARCHING.share * games.log.work));
}

function finish({ log }: TrainingGames, model: Model, search: string | null): Model[] {
  // Actions were forced on the policy alone, which says nothing of a player that searches.
  Object.assign(log, { search, isFinished: true, forced: search === null ? log.forced : [] });
  return [model];
}
