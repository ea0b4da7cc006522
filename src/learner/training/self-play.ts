import { drawIndex } from '../../agents/draw.js';
import { isOfKind } from '../../agents/restricted.js';
import { FatalGameError } from '../../engine/errors.js';
import type { Match } from '../../engine/match.js';
import { isFields } from '../../engine/plain-data.js';
import type { AgentMaker } from '../../engine/playout.js';
import { Encoder, MOST_ACTION_FEATURES, MOST_VIEW_FEATURES } from '../features/encoder.js';
import type { Model } from '../model.js';
import { FEATURE_BYTES, MOST_TRAINED_ACTIONS } from '../network/layout.js';
import { Network } from '../network/network.js';
import { Earnings } from '../reward.js';
import { workToDecide, workToLearn } from '../work.js';
import { type Decision, judgeDecisions } from './experience.js';
import { Optimiser } from './optimiser.js';
import { type Recipe, recipeAt } from './recipes.js';
import type { TrainingGames } from './training-games.js';

/** Where decisions are costly, it learns before its batch is full. */
const FEWEST_BATCHES = 20;
const SMALLEST_BATCH = 32;
/** Past these, it learns in the middle of a game, so that memory stays bounded. */
const MOST_DECISIONS = 8192;
const MOST_FEATURES = 1_000_000;
const LIST_BYTES = (MOST_FEATURES + MOST_VIEW_FEATURES + MOST_TRAINED_ACTIONS * MOST_ACTION_FEATURES) * FEATURE_BYTES;
/** In this share of the games one seat is made to try a kind of action that has been missed. */
const FOCUSED_GAMES = 0.4;
export const TIMES_FORCED = 2;
/** How much of the way the scale moves toward that of each batch. */
const SCALE_SHARE = 0.03;

/** A part of a course. */
interface Lesson {
  work: number;
  /** Where in the course it starts and ends, from 0 to 1. */
  from: number;
  to: number;
  /** Kinds of action that it has missed. */
  focus: readonly string[];
  /** Seats the agent that learns. Unless given, it plays against itself. */
  seating?(learning: AgentMaker): () => Match;
}

/** Plays the model against itself, and returns what it has become. */
export function practise(games: TrainingGames, model: Model, lesson: Lesson): Model {
  return new SelfPlay(games, model, lesson).run();
}

class SelfPlay {
  private readonly network = new Network(LIST_BYTES);
  private readonly encoder: Encoder;
  private readonly optimiser: Optimiser;
  private readonly earnings: Earnings;
  private recipe: Recipe;
  /** Those that have been judged, and those of the game in hand. */
  private judged: Decision[] = [];
  private open: Decision[] = [];
  private finalSignals: number[] = [];
  private hasScale: boolean;
  private forced = { kind: '', seat: 0, times: 0 };
  /** What has been earned is read once a round, however many seats choose in it. */
  private earned: { round: number; bySeat: readonly number[] } | undefined;

  constructor(
    private readonly games: TrainingGames,
    private readonly model: Model,
    private readonly lesson: Lesson,
  ) {
    const { scenario, random, log } = games;
    this.network.load(model.weights);
    this.network.growWith(random);
    this.encoder = new Encoder(scenario, log.traits.shapes, this.network);
    this.optimiser = new Optimiser(this.network, random);
    this.recipe = recipeAt(scenario, log, model.reward.signal, lesson.from);
    this.earnings = new Earnings(scenario, this.recipe.reward, model.scale || 1);
    this.hasScale = model.scale > 0 || model.reward.signal === 'none';
  }

  run(): Model {
    const { games, lesson, earnings } = this;
    const { scenario, log, random } = games;
    const learning: AgentMaker = () => (actions, seat, match) => this.choose(actions, seat, match);
    const play = lesson.seating?.(learning) ?? games.selfPlay(learning);
    const start = log.work;
    let learnedAt = start;
    const lengths = { games: 0, turns: 0 };
    while (log.work < start + lesson.work) {
      const isFocused = lesson.focus.length > 0 && random.float() < FOCUSED_GAMES;
      this.forced.times = 0;
      if (isFocused)
        this.forced = { kind: random.pick(lesson.focus), seat: random.int(scenario.players), times: TIMES_FORCED };
      this.earned = undefined;
      const match = play();
      lengths.games++;
      lengths.turns += match.turns;
      this.endGame(match);
      const isDue = log.work >= learnedAt + lesson.work / FEWEST_BATCHES && this.judged.length >= SMALLEST_BATCH;
      if (this.judged.length < this.recipe.batch && !isDue) continue;
      learnedAt = log.work;
      this.learn();
      const done = lesson.from + (lesson.to - lesson.from) * Math.min(1, (log.work - start) / lesson.work);
      this.recipe = recipeAt(scenario, log, earnings.reward.signal, done);
      earnings.reward = this.recipe.reward;
    }
    const turns = lengths.games > 0 ? lengths.turns / lengths.games : this.model.turns;
    return {
      weights: this.network.meanWeights(),
      reward: earnings.reward,
      scale: this.hasScale ? earnings.scale : 0,
      turns,
    };
  }

  private choose(legal: readonly unknown[], seat: number, match: Match): number {
    if (legal.length === 1) return 0;
    const { network, encoder, optimiser, games } = this;
    if (network.listedFeatures > MOST_FEATURES || this.open.length >= MOST_DECISIONS) this.learnInMidGame();
    // Among very many actions it learns from a sample, which is enough to tell the better from the worse.
    const sample = legal.length > MOST_TRAINED_ACTIONS ? sampleOf(legal.length, games) : undefined;
    const count = sample?.length ?? legal.length;
    const featuresBefore = network.listedFeatures;
    const lists = [encoder.writeView(match.view(seat), seat)];
    for (let at = 0; at < count; at++) lists.push(encoder.writeAction(legal, sample?.[at] ?? at));
    lists.push(network.listEnd);
    optimiser.weigh(lists);

    const drawn = drawIndex(optimiser.chances, count, games.random);
    const chosen = (sample ? undefined : this.forcedChoice(legal, seat)) ?? drawn;
    if (this.earned?.round !== match.round)
      this.earned = {
        round: match.round,
        bySeat: this.earnings.read(match.simulator, match.position, match.turns, false).slice(),
      };
    // The mean of the weights gives steadier values to judge by than the latest do.
    network.see(lists[0], lists[1], 'mean');
    const [logChance, value, earned] = [optimiser.logChances[chosen], network.value(0), this.earned.bySeat];
    this.open.push({
      seat,
      lists,
      type: typeOfChoice(legal),
      chosen,
      logChance,
      isForced: chosen !== drawn,
      earned,
      value,
      advantage: 0,
      targets: [],
    });
    const features = network.listedFeatures - featuresBefore;
    games.addWork(workToDecide(encoder.viewWork, features, count) + workToLearn(features));
    return sample?.[chosen] ?? chosen;
  }

  private forcedChoice(legal: readonly unknown[], seat: number): number | undefined {
    const { forced, games } = this;
    if (forced.times === 0 || forced.seat !== seat) return undefined;
    const indexes = [...legal.keys()].filter((at) => isOfKind(games.scenario, legal[at], forced.kind));
    if (indexes.length === 0) return undefined;
    forced.times--;
    return games.random.pick(indexes);
  }

  private endGame(match: Match): void {
    const { earnings, open } = this;
    this.open = [];
    if (match.ending === 'error') return;
    try {
      judgeDecisions(open, earnings.read(match.simulator, match.position, match.turns, true), this.recipe.lambdas);
    } catch (error) {
      if (error instanceof FatalGameError) throw error;
      // Its final scores threw. The study meets the same error, and reports it with its game.
      return;
    }
    this.judged.push(...open);
    this.finalSignals.push(...earnings.signals.filter(Number.isFinite));
  }

  /** Each seat's latest value stands in for the rest of the game. */
  private learnInMidGame(): void {
    const { open } = this;
    const expected = open.at(-1)?.earned.slice() ?? [];
    for (const { seat, earned, value } of open) expected[seat] = earned[seat] + value;
    judgeDecisions(open, expected, this.recipe.lambdas);
    this.judged.push(...open);
    this.finalSignals.push(...this.earnings.signals.filter(Number.isFinite));
    this.open = [];
    this.learn();
  }

  private learn(): void {
    const { earnings } = this;
    // The first batch only shows how large the signal is.
    if (this.hasScale && this.judged.length > 0) this.optimiser.learn(this.judged, this.recipe);
    earnings.scale +=
      ((scaleOf(this.finalSignals) || earnings.scale) - earnings.scale) * (this.hasScale ? SCALE_SHARE : 1);
    this.hasScale = true;
    this.judged = [];
    this.finalSignals = [];
    this.network.clearLists();
  }
}

/** By the first action, as far as that has a type. */
function typeOfChoice([action]: readonly unknown[]): unknown {
  return isFields(action) ? (action.type ?? action.kind ?? Object.keys(action)[0]) : typeof action;
}

function sampleOf(count: number, { random }: TrainingGames): number[] {
  const indexes = new Set<number>();
  while (indexes.size < MOST_TRAINED_ACTIONS) indexes.add(random.int(count));
  return [...indexes];
}

/** Their spread, but large enough to keep values small where the signal hardly varies. */
function scaleOf(signals: readonly number[]): number {
  const mean = signals.reduce((sum, signal) => sum + signal, 0) / signals.length;
  const variance = signals.reduce((sum, signal) => sum + (signal - mean) * (signal - mean), 0) / signals.length;
  return Math.max(Math.sqrt(variance), Math.abs(mean) / 8);
}
