import { learnerOf } from '../../agents/learner-names.js';
import { hasRivals, playsForScore } from '../../engine/game.js';
import type { AgentMaker } from '../../engine/playout.js';
import type { Checkpoint, TrainingLog } from '../checkpoint.js';
import type { Model } from '../model.js';
import { Network, type Weights } from '../network/network.js';
import { Policy } from '../policy.js';
import { policyAgent } from '../policy-agent.js';
import type { Reward } from '../reward.js';
import { duel, type Gain, isAhead } from './duel.js';
import { tryForcing } from './forcing.js';
import { rewardAt, signalsToTry } from './recipes.js';
import { beatsScripts } from './script-check.js';
import { chooseSearch } from './search-choice.js';
import { practise } from './self-play.js';
import { surveyGames } from './survey-games.js';
import { TrainingGames, type TrainingTask } from './training-games.js';

// Training is a row of ever longer courses, each of which starts with bold steps and ends with small ones. It stops
// after a course that did not help. All sizes are shares of the whole work.

/** The first step takes these courses with each signal, and keeps the best. */
const SHORT_COURSES = [1 / 1000, 1 / 250, 1 / 64, 1 / 24];
const MIDDLE_COURSE = 1 / 7;
/** The long course takes what is left, but for the checks that follow it. */
const KEPT_FOR_CHECKS = 0.08;
/** A course beyond the budget, after the long one: for wins alone, or for an action that helps when forced. */
const EXTRA_COURSE = 0.3;
/** Or a longer one, if it is still improving and does not yet beat the game's scripts. */
const CATCHING_UP_COURSE = 1.25;
const SCRIPT_CHECK = 0.04;
const [MIDDLE, LONG, EXTRA] = [0, 1, 2].map((after) => SHORT_COURSES.length + after);
/** A kill loses at most about this much. */
const STEP = 0.1;

/** Comparing two models may take this share of their course, and at most this share of the whole. */
const COMPARING = { ofCourse: 0.3, most: 0.025 };
/** These two are shares of the work that training took, and the least that they get. */
const FORCING = { share: 0.05, least: 100_000 };
const SEARCHING = { share: 0.1, least: 600_000 };
/** A gain of less than this share of the wins is not worth another course. */
const WORTHWHILE = 0.02;
const SMALL_GAIN = 0.055;
const ERRORS = 1.5;
/** A course is level only if this many seeds show no gain. */
const SEEDS_TO_TELL = 100;
/** A shorter course than this may gain nothing only because it was short. */
const WORK_TO_TELL = 200_000;
const SEEDS_TO_DROP = 8;
const LEVEL_COURSES_TO_STOP = 2;
/** A signal that is less likely to help must be this far ahead, since wins alone look best at first. */
const CLEARLY_BETTER = 0.2;

/** Takes one step of training: the first, or the one after this checkpoint. The same step always gives the same bytes. */
export function train(task: TrainingTask, from: Checkpoint | undefined, beat: () => void): Checkpoint {
  const log = from?.log ?? emptyLog(task);
  const games = new TrainingGames(task, log, beat);
  const models = from ? goOn(games, from.models) : begin(games);
  log.steps++;
  return { log, models };
}

/** Fits a finished learner to slightly changed rules, in one short course. */
export function adapt(task: TrainingTask, { log, models }: Checkpoint, share: number, beat: () => void): Checkpoint {
  const work = log.work * share;
  const adapted = { ...log, work: 0, games: 0, steps: log.steps + 1, crash: undefined };
  const games = new TrainingGames(task, adapted, beat);
  return { log: adapted, models: models.map((model) => practise(games, model, { work, from: 0.6, to: 1, focus: [] })) };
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

function firstWeights({ random }: TrainingGames): Weights {
  const network = new Network(0);
  network.initialise(random);
  return network.meanWeights();
}

function newModel({ scenario }: TrainingGames, weights: Weights, signal: Reward['signal']): Model {
  return { weights, reward: rewardAt(scenario, signal, 0), scale: 0, turns: 0 };
}

function begin(games: TrainingGames): Model[] {
  const { scenario, log, task } = games;
  const { traits, hasChoices, wasWon, wasAlwaysWon, refusal } = surveyGames(games);
  const winsTeach = wasWon && !wasAlwaysWon;
  const weights = firstWeights(games);
  let models = signalsToTry(scenario, winsTeach).map((signal) => newModel(games, weights, signal));
  Object.assign(log, { traits, refusal, winsTeach, isFinished: refusal !== undefined || !hasChoices });
  if (log.isFinished) return refusal === undefined ? [models[0]] : [];

  let best = models[0];
  for (const share of SHORT_COURSES) {
    const before = best;
    log.courseWork = share * task.work;
    models = models.map((model) => practise(games, model, { work: log.courseWork, from: 0, to: 1, focus: [] }));
    [best, models] = pickSignal(games, models);
    // A rare win takes a while to stumble on. Mixed play takes a while to settle, and no duel shows that it has not.
    const hasSignal = wasWon || hasRivals(scenario) || playsForScore(scenario.game);
    const mayStop = log.course > 0 && hasSignal && !traits.needsMixing;
    const isLevel = hasLevelled(log, compare(games, best, before));
    log.course++;
    if (isLevel && (mayStop || log.course === MIDDLE)) return afterCourse(games, best, true);
  }
  return startCourse(games, best, MIDDLE);
}

/** Returns the best of the models, and those that are still worth training. */
function pickSignal(games: TrainingGames, [first, ...others]: Model[]): [best: Model, kept: Model[]] {
  let best = first;
  const kept = [first];
  for (const model of others) {
    const gain = compare(games, model, best);
    if (isAhead(gain, CLEARLY_BETTER, 3)) best = model;
    if (gain.seeds < SEEDS_TO_DROP || gain.value + gain.error > CLEARLY_BETTER / 2) kept.push(model);
  }
  return [best, kept];
}

function goOn(games: TrainingGames, [model, before]: Model[]): Model[] {
  const { log, task } = games;
  const steps = Math.ceil(log.courseWork / (STEP * task.work));
  const [from, to] = [log.courseDone / steps, ++log.courseDone / steps];
  const focus = log.forced.flatMap(({ kind, helps }) => (helps ? [kind] : []));
  // An extra course only adds to what was learned, so it leaves out the boldest part.
  const isNew = model.reward.signal !== before.reward.signal;
  const part = log.course === EXTRA && !isNew ? { from: (1 + 2 * from) / 3, to: (1 + 2 * to) / 3 } : { from, to };
  const latest = practise(games, model, { work: log.courseWork / steps, ...part, focus });
  if (log.courseDone < steps) return [latest, before];
  const gain = compare(games, latest, before);
  // So long a course should gain a good deal, if its reward has anything left to teach.
  const isSpent = log.course === LONG && gain.value + 2 * gain.error < SMALL_GAIN;
  const isLevel = hasLevelled(log, gain) || isSpent;
  log.course++;
  const best = gain.value < (isNew ? 0 : -2 * gain.error) ? before : latest;
  return isLevel || log.course >= LONG ? afterCourse(games, best, isLevel) : startCourse(games, best, log.course);
}

/** Starts the next course, whose number `log.course` already is, or else finishes. */
function afterCourse(games: TrainingGames, model: Model, isLevel: boolean): Model[] {
  const { log, scenario } = games;
  const policy = new Policy(scenario, log.traits, model);
  const search = (): string | null =>
    chooseSearch(games, policy, Math.max(SEARCHING.least, SEARCHING.share * log.work));
  if (log.course === LONG && !isLevel) {
    // Where plain search is ahead even of search that the policy guides, the views say too little to learn from.
    const best = search();
    const isUnguided = best !== null && !learnerOf({ ...scenario.game, agents: undefined }, best);
    return isUnguided ? finish(log, model, best) : startCourse(games, model, LONG);
  }
  if (
    (log.course <= LONG || (log.course === EXTRA && isLevel)) &&
    !log.hasDroppedSignal &&
    model.reward.signal !== 'none' &&
    !playsForScore(scenario.game)
  ) {
    // The signal has taught what it can, and is not quite what the game is played for. Its bad habits, such as scoring on
    // when the game could be won, are hard to unlearn. So a new model learns from wins alone, and must beat the old.
    log.hasDroppedSignal = true;
    if (log.winsTeach) return [startCourse(games, newModel(games, firstWeights(games), 'none'), log.course)[0], model];
  }
  if (log.course === EXTRA && log.isImproving && !beatsScripts(games, policyAgent(policy), SCRIPT_CHECK * log.work)) {
    // Better play is known to exist, and strength comes before time.
    const models = startCourse(games, model, EXTRA);
    log.courseWork = CATCHING_UP_COURSE * games.task.work;
    return models;
  }
  log.forced = tryForcing(games, policyAgent(policy), Math.max(FORCING.least, FORCING.share * log.work));
  if (log.course <= EXTRA && log.forced.some(({ helps }) => helps)) return startCourse(games, model, log.course);
  return finish(log, model, search());
}

function finish(log: TrainingLog, model: Model, search: string | null): Model[] {
  // Actions were forced on the policy alone, which says nothing of a player that searches.
  Object.assign(log, { search, isFinished: true, forced: search === null ? log.forced : [] });
  return [model];
}

function startCourse({ log, task }: TrainingGames, model: Model, course: number): Model[] {
  const left = Math.max(MIDDLE_COURSE, 1 - KEPT_FOR_CHECKS - log.work / task.work);
  log.course = course;
  log.courseWork = task.work * ([...SHORT_COURSES, MIDDLE_COURSE, left][course] ?? EXTRA_COURSE);
  log.courseDone = 0;
  return [model, model];
}

function compare(games: TrainingGames, model: Model, other: Model): Gain {
  const { scenario, log, task } = games;
  const agentOf = (each: Model): AgentMaker => policyAgent(new Policy(scenario, log.traits, each));
  const work = Math.min(COMPARING.ofCourse * log.courseWork, COMPARING.most * task.work);
  return duel(games, agentOf(model), agentOf(other), work);
}

/** Notes what a course gained, and says whether more training is unlikely to help. */
function hasLevelled(log: TrainingLog, gain: Gain): boolean {
  const isClearGain = isAhead(gain, 0, ERRORS);
  log.levelCourses = isClearGain || gain.seeds < SEEDS_TO_TELL ? 0 : log.levelCourses + 1;
  const isSurelySmall = gain.seeds >= SEEDS_TO_TELL && gain.value + ERRORS * gain.error < WORTHWHILE;
  log.isImproving = isClearGain && !isSurelySmall;

  return log.courseWork >= WORK_TO_TELL && (isSurelySmall || log.levelCourses >= LEVEL_COURSES_TO_STOP);
}
