import { hasRivals, playsForScore } from '../../engine/game.js';
import type { Checkpoint, TrainingLog } from '../checkpoint.js';
import type { Model } from '../model.js';
import { afterCourse } from './after-course.js';
import { compareModels, EXTRA, hasLevelled, LONG, MIDDLE, SHORT_SHARES } from './courses.js';
import { isAhead } from './duel.js';
import { newModels } from './new-model.js';
import { signalsToTry } from './recipes.js';
import { practise } from './self-play.js';
import { surveyGames } from './survey-games.js';
import { TrainingGames, type TrainingTask } from './training-games.js';

/** A kill loses at most about this share of the whole work. */
const STEP = 0.1;
/** The long course should gain this share of the wins, if its reward has anything left to teach. */
const SMALL_GAIN = 0.055;
const SEEDS_TO_DROP = 8;
/** A signal that is less likely to help must be this far ahead, since wins alone look best at first. */
const CLEARLY_BETTER = { margin: 0.2, errors: 3 };

/** Takes one step of training: the first, or the one after this checkpoint. The same step always gives the same bytes. */
export function train(task: TrainingTask, from: Checkpoint | undefined, heartbeat: () => void): Checkpoint {
  const log = from?.log ?? emptyLog(task);
  const games = new TrainingGames(task, log, heartbeat);
  const models = from ? continueCourse(games, from.models) : begin(games);
  log.steps++;
  return { log, models };
}

function emptyLog({ scenario }: TrainingTask): TrainingLog {
  const traits = {
    shapes: { view: {}, action: {}, seatNames: [] },
    players: scenario.players,
    needsMixing: false,
    turnCost: 0,
  };
  const counts = { steps: 0, work: 0, games: 0, course: 0, courseWork: 0, courseDone: 0, levelCourses: 0 };
  return {
    isFinished: false,
    traits,
    ...counts,
    isImproving: false,
    winsTeach: false,
    hasDroppedSignal: false,
    forced: [],
    search: null,
  };
}

function begin(games: TrainingGames): Model[] {
  const { scenario, log, task } = games;
  const { traits, hasChoices, wasWon, wasAlwaysWon, refusal } = surveyGames(games);
  const winsTeach = wasWon && !wasAlwaysWon;
  let models = newModels(games, signalsToTry(scenario, winsTeach));
  Object.assign(log, { traits, refusal, winsTeach, isFinished: refusal !== undefined || !hasChoices });
  if (log.isFinished) return refusal === undefined ? [models[0]] : [];

  let best = models[0];
  for (const share of SHORT_SHARES) {
    const before = best;
    log.courseWork = share * task.work;
    models = models.map((model) => practise(games, model, { work: log.courseWork, from: 0, to: 1, focus: [] }));
    [best, models] = pickSignal(games, models);
    // A rare win takes a while to stumble on. Mixed play takes a while to settle, and no duel shows that it has not.
    const hasFeedback = wasWon || hasRivals(scenario) || playsForScore(scenario.game);
    const mayStop = log.course > 0 && hasFeedback && !traits.needsMixing;
    const isLevel = hasLevelled(log, compareModels(games, best, before));
    log.course++;
    if (isLevel && (mayStop || log.course === MIDDLE)) return afterCourse(games, best, true);
  }
  return afterCourse(games, best, false);
}

/** Returns the best of the models, and those that are still worth training. */
function pickSignal(games: TrainingGames, [first, ...others]: Model[]): [best: Model, kept: Model[]] {
  let best = first;
  const kept = [first];
  for (const model of others) {
    const gain = compareModels(games, model, best);
    if (isAhead(gain, CLEARLY_BETTER.margin, CLEARLY_BETTER.errors)) best = model;
    if (gain.seeds < SEEDS_TO_DROP || gain.value + gain.error > CLEARLY_BETTER.margin / 2) kept.push(model);
  }
  return [best, kept];
}

function continueCourse(games: TrainingGames, [model, before]: Model[]): Model[] {
  const { log, task } = games;
  const steps = Math.ceil(log.courseWork / (STEP * task.work));
  const [from, to] = [log.courseDone / steps, ++log.courseDone / steps];
  const focus = log.forced.flatMap(({ kind, helps }) => (helps ? [kind] : []));
  // An extra course only adds to what was learned, so it leaves out the boldest part.
  const isNew = model.reward.signal !== before.reward.signal;
  const part = log.course === EXTRA && !isNew ? { from: (1 + 2 * from) / 3, to: (1 + 2 * to) / 3 } : { from, to };
  const latest = practise(games, model, { work: log.courseWork / steps, ...part, focus });
  if (log.courseDone < steps) return [latest, before];
  const gain = compareModels(games, latest, before);
  const isSpent = log.course === LONG && gain.value + 2 * gain.error < SMALL_GAIN;
  const isLevel = hasLevelled(log, gain) || isSpent;
  log.course++;
  const best = gain.value < (isNew ? 0 : -2 * gain.error) ? before : latest;
  return afterCourse(games, best, isLevel);
}
