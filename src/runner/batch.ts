import { agentMakers, type Matchup, seatingOf, seedOf } from '../agents/matchup.js';
import { isScript, type Learners } from '../agents/registry.js';
import { DetailRecorder } from '../analysis/details/detail-recorder.js';
import { GameRecorder, type RecordedColumns } from '../analysis/game-recorder.js';
import type { Thinking } from '../engine/clock.js';
import { FatalGameError } from '../engine/errors.js';
import { externalOf } from '../engine/external.js';
import type { Scenario } from '../engine/game.js';
import { bothWatchers, type Match, type Watcher } from '../engine/match.js';
import type { Meter } from '../engine/meter.js';
import type { Opening } from '../engine/opening.js';
import { Playout } from '../engine/playout.js';
import { guessTurnCost } from '../engine/turn-cost.js';
import { type Crash, describeCrash } from '../input/game-stack.js';
import type { LoadedGame } from '../input/load-game.js';
import { type Replay, ReplayRecorder } from '../replay/replay.js';
import { learnerIn } from './attached-learners.js';
import { parseRules, type RuleAttachments } from './attached-rules.js';
import type { TrainingOrder } from './training-order.js';
import { HEARTBEAT } from './worker-protocol.js';

/** From `from` up to but not including `to`. */
export interface GameRange {
  from: number;
  to: number;
}

/** Which games of a matchup, by number. */
export type GameNumbers = GameRange | readonly number[];

/** All that is needed, beside the game's code, to play some games. Equal orders give equal results anywhere. */
export interface BatchOrder {
  /** The rules, and each learner under its name. */
  attachments: RuleAttachments;
  players: number;
  matchup: Matchup;
  seed: number;
  games: GameNumbers;
  thinking: Thinking;
  /** Games stop once they are past this phase. */
  lastPhase?: number;
  opening?: Opening;
  keepReplays?: boolean;
  /** Adds the columns in `DETAIL`. */
  hasDetails?: boolean;
}

export interface BatchResult extends RecordedColumns {
  /** Real and imagined. */
  turns: number;
  /** In microseconds, as stated or guessed, and never as timed. */
  turnCost: number;
  /** The first game that threw. */
  crash?: Crash & { game: number };
  /** In the order of the games. */
  replays?: Replay[];
  /** How long it took, if it was just played. It decides only how later games are cut into batches. */
  ms?: number;
  /** As it was packed, if it came so. */
  packed?: Uint8Array;
}

/** Plays batches somewhere: on this thread, or in workers. */
export interface Runner {
  /** How many batches it can work on at once. */
  readonly width: number;
  play(order: BatchOrder): Promise<BatchResult>;
  /** Gives the checkpoint after one step of training. */
  train(order: TrainingOrder): Promise<Uint8Array>;
  close(): Promise<void>;
}

export function countOf(games: GameNumbers): number {
  return 'from' in games ? Math.max(0, games.to - games.from) : games.length;
}

export function sliceOf(games: GameNumbers, start: number, end: number): GameNumbers {
  return 'from' in games
    ? { from: games.from + start, to: Math.min(games.to, games.from + end) }
    : games.slice(start, end);
}

export function gameAt(games: GameNumbers, at: number): number {
  return 'from' in games ? games.from + at : games[at];
}

class HeartbeatMeter implements Meter {
  turns = 0;

  constructor(private readonly heartbeat: Int32Array) {}

  spend(turns: number): void {
    this.turns += turns;
    this.heartbeat[HEARTBEAT.beats]++;
  }
}

export function playBatch(
  { game, bundle }: Pick<LoadedGame, 'game' | 'bundle'>,
  order: BatchOrder,
  heartbeat: Int32Array = new Int32Array(HEARTBEAT.length),
): BatchResult {
  const { matchup, thinking, lastPhase, opening } = order;
  const scenario: Scenario = { game, rules: parseRules(order.attachments), players: order.players };
  const learners: Learners = (name) => learnerIn(scenario, order.attachments[name]);
  const count = countOf(order.games);
  const gameRecorder = new GameRecorder(scenario, count);
  const recorder = order.keepReplays ? new ReplayRecorder() : undefined;
  const details = order.hasDetails ? new DetailRecorder(gameRecorder.writer) : undefined;
  const watcher = [details, recorder].reduce<Watcher>((all, one) => (one ? bothWatchers(all, one) : all), gameRecorder);
  const meter = new HeartbeatMeter(heartbeat);
  const playouts: Playout[] = [];
  const replays: Replay[] = [];
  let crash: BatchResult['crash'];
  let last: Match | undefined;

  const isRandom = matchup.agents.every((agent) => agent === 'random') && !isScript(game, 'random');
  if (isRandom && !opening && !details)
    externalOf(game)?.expectRandomGames(
      scenario,
      Array.from({ length: count }, (_none, at) => seedOf(matchup, order.seed, gameAt(order.games, at))),
    );
  for (let at = 0; at < count; at++) {
    const index = gameAt(order.games, at);
    const rotation = index % matchup.rotations;
    heartbeat[HEARTBEAT.game] = index;
    meter.spend(1);
    playouts[rotation] ??= new Playout(scenario, agentMakers(game, matchup, index, learners), {
      watcher,
      meter,
      thinking,
      lastPhase,
      opening,
    });
    const playout = playouts[rotation];
    gameRecorder.index = index;
    last = playout.play(seedOf(matchup, order.seed, index));
    try {
      if (last.ending === 'error') throw playout.error;
      details?.write(last, index);
      gameRecorder.writeGame(last);
    } catch (error) {
      if (error instanceof FatalGameError) throw error;
      gameRecorder.writeError(last);
      crash ??= { ...describeCrash(error, bundle), game: index };
    }
    if (recorder) replays.push(recorder.replayOf(last, seatingOf(matchup, index, last.startingTeams)));
  }
  // From the last game alone, so that it is the same wherever the games before it were played.
  const turnCost = game.turnCost ?? guessTurnCost(last?.position.state, gameRecorder.actionsATurn);
  return { ...gameRecorder.finish(), turns: meter.turns, turnCost, crash, replays: recorder && replays };
}
