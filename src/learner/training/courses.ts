import type { TrainingLog } from '../checkpoint.js';
import type { Model } from '../model.js';
import { Policy } from '../policy.js';
import { policyAgent } from '../policy-agent.js';
import { duel, type Gain, isAhead } from './duel.js';
import type { TrainingGames } from './training-games.js';

// Training is a row of ever longer courses, each of which starts with bold steps and ends with small ones. Courses are
// numbered from 0, and their sizes are shares of the whole work.

/** The first step takes these courses with each signal, and keeps the best. */
export const SHORT_SHARES = [1 / 1000, 1 / 250, 1 / 64, 1 / 24];
const MIDDLE_SHARE = 1 / 7;
/** The long course takes what is left, but for the checks that follow it. */
const KEPT_FOR_CHECKS = 0.08;
/** One course may follow the long one, beyond the budget. */
const EXTRA_SHARE = 0.3;
export const [MIDDLE, LONG, EXTRA] = [0, 1, 2].map((after) => SHORT_SHARES.length + after);

/** Comparing two models may take this share of their course, and at most this share of the whole. */
const COMPARING = { ofCourse: 0.3, most: 0.025 };
/** A gain of less than this share of the wins is not worth another course. */
const WORTHWHILE = 0.02;
const STANDARD_ERRORS = 1.5;
/** A course is level only if this many seeds show no gain. */
const SEEDS_TO_TELL = 100;
/** A shorter course than this may gain nothing only because it was short. */
const WORK_TO_TELL = 200_000;
const LEVEL_COURSES_TO_STOP = 2;

/** A course that is to be taken. */
export interface Course {
  model: Model;
  /** The model that it must then beat: itself as it is now, unless given. */
  rival?: Model;
  /** That of its place in the row, unless given. */
  share?: number;
}

/** Starts the course that `log.course` names, and returns the models for the checkpoint. */
export function startCourse({ log, task }: TrainingGames, { model, rival = model, share }: Course): Model[] {
  const left = Math.max(MIDDLE_SHARE, 1 - KEPT_FOR_CHECKS - log.work / task.work);
  log.courseWork = task.work * (share ?? [...SHORT_SHARES, MIDDLE_SHARE, left][log.course] ?? EXTRA_SHARE);
  log.courseDone = 0;
  return [model, rival];
}

export function compareModels(games: TrainingGames, model: Model, other: Model): Gain {
  const { scenario, log, task } = games;
  const [own, others] = [model, other].map((each) => policyAgent(new Policy(scenario, log.traits, each)));
  return duel(games, own, others, Math.min(COMPARING.ofCourse * log.courseWork, COMPARING.most * task.work));
}

/** Notes what a course gained, and says whether more training is unlikely to help. */
export function hasLevelled(log: TrainingLog, gain: Gain): boolean {
  const isClearGain = isAhead(gain, 0, STANDARD_ERRORS);
  log.levelCourses = isClearGain || gain.seeds < SEEDS_TO_TELL ? 0 : log.levelCourses + 1;
  const isSurelySmall = gain.seeds >= SEEDS_TO_TELL && gain.value + STANDARD_ERRORS * gain.error < WORTHWHILE;
  log.isImproving = isClearGain && !isSurelySmall;
  return log.courseWork >= WORK_TO_TELL && (isSurelySmall || log.levelCourses >= LEVEL_COURSES_TO_STOP);
}
