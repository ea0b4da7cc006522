import { byTeam } from '../../agents/simple.js';
import type { Thinking } from '../../engine/clock.js';
import type { Scenario } from '../../engine/game.js';
import type { Match } from '../../engine/match.js';
import type { Meter } from '../../engine/meter.js';
import { type AgentMaker, Playout } from '../../engine/playout.js';
import { deriveNamedSeed, deriveSeed, STUDY_SALT, Stream } from '../../engine/random.js';
import type { TrainingLog } from '../checkpoint.js';
import { watched } from './watched.js';

/** Training plays game numbers that no study reaches, and each copy has a range of its own. */
const FIRST_GAME = 600_000_000;
const GAMES_A_COPY = 4_000_000;
const RANGES = 100;

/** What one learner is trained for. */
export interface TrainingTask {
  scenario: Scenario;
  thinking: Thinking;
  /** The study's. */
  seed: number;
  copy: number;
  /** What a whole training is sized by. It may stop sooner, or take an extra course. */
  work: number;
}

/** Plays the games of one step of training, and counts them and their work in the log. */
export class TrainingGames implements Meter {
  readonly scenario: Scenario;
  readonly random: Stream;

  constructor(
    readonly task: TrainingTask,
    readonly log: TrainingLog,
    /** Called often, to show that the worker is alive. */
    private readonly heartbeat: () => void,
  ) {
    this.scenario = task.scenario;
    this.random = new Stream(deriveNamedSeed(task.seed, `learner ${task.copy}, step ${log.steps}`), STUDY_SALT);
  }

  spend(turns: number): void {
    this.addWork(turns * this.log.traits.turnCost);
  }

  addWork(work: number): void {
    this.log.work += work;
    this.heartbeat();
  }

  /** The number of a game that has not been played. */
  nextGame(): number {
    return FIRST_GAME + ((this.task.copy - 1) % RANGES) * GAMES_A_COPY + (this.log.games++ % GAMES_A_COPY);
  }

  /** Returns a function that plays a game with these agents, one a seat. The first game to throw is noted. */
  between(seats: readonly AgentMaker[]): (game: number) => Match {
    const { log, task } = this;
    const choices = seats.map((): number[] => []);
    const noting = seats.map((maker) => watched(maker, (_actions, chosen, seat) => choices[seat].push(chosen)));
    const playout = new Playout(this.scenario, noting, { meter: this, thinking: task.thinking });
    return (game) => {
      for (const made of choices) made.length = 0;
      this.spend(1);
      const match = playout.play(deriveSeed(task.seed, game));
      if (match.ending === 'error') log.crash ??= { game, seed: match.seed, choices: structuredClone(choices) };
      return match;
    };
  }

  /** Where there are teams, they take turns as if there were two. */
  get sides(): number {
    return this.scenario.game.teams ? 2 : this.scenario.players;
  }

  /** Returns a function that plays a game with `own` on one side, and `other` on the rest. */
  against(own: AgentMaker, other: AgentMaker): (side: number, game: number) => Match {
    const { players, game } = this.scenario;
    const plays: ((game: number) => Match)[] = [];
    return (side, number) => {
      const lineup = Array.from({ length: this.sides }, (_none, at) => (at === side ? own : other));
      plays[side] ??= this.between(game.teams ? new Array(players).fill(byTeam(lineup)) : lineup);
      return plays[side](number);
    };
  }

  /** Returns a function that plays the next game with this agent in every seat. */
  selfPlay(maker: AgentMaker): () => Match {
    const play = this.between(new Array(this.scenario.players).fill(maker));
    return () => play(this.nextGame());
  }
}
