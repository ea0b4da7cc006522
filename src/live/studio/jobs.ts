import type { FunModel } from '../../analysis/fun-model.js';
import { type RenderedReplay, renderReplay } from '../../drawing/render-replay.js';
import { InputError } from '../../engine/errors.js';
import type { Rules, Scenario } from '../../engine/game.js';
import { seatName } from '../../engine/wording.js';
import { quote } from '../../input/files/spelling.js';
import { funModelOf } from '../../input/fun-settings.js';
import { playerRange } from '../../input/game-members.js';
import type { GameBundle } from '../../input/game-module.js';
import { loadGame } from '../../input/load-game.js';
import { changeRules, openRulebook } from '../../input/rules/rule-options.js';
import type { Rulebook } from '../../input/rules/rulebook.js';
import { rulebookOf } from '../../replay/files/recorded-game.js';
import { Playback } from '../../replay/playback.js';
import type { Replay } from '../../replay/replay.js';
import type { RunTask } from '../../runner/supervised-worker.js';
import { trainStep } from '../../runner/training-order.js';
import type { TaskContext } from '../../runner/worker-protocol.js';
import { LiveLearners } from '../live-learners.js';
import { funScoreOf } from './fun-score.js';
import { filesOf, type Outline, outlineOf, type StudioGame } from './outline.js';
import { type KeptReplay, namesOf } from './replay-store.js';
import { type MatchStatus, type SeatDisplay, SeatPresenter } from './seat-presenter.js';
import { type Preview, previewOf, type Seat, type Setup, scenarioFor } from './setup.js';

/** A new game, or one that goes on from a replay. With both, the replay's choices are made under the setup's rules. */
export interface GameStart {
  seats: Seat[];
  setup?: Setup;
  from?: { replay: Replay; rounds?: number };
}

export interface GameDescription {
  outline: Outline;
  files: string[];
  bundle: GameBundle | undefined;
}

export type RunJob = RunTask<Jobs>;

/** All that the studio asks of a game's code. It lives in the game's worker. */
export class Jobs {
  private seated: SeatPresenter | undefined;
  private learners: LiveLearners | undefined;

  /** `base` is the game's rules after the subject's rules files. */
  constructor(
    private readonly target: StudioGame,
    private readonly base: Rulebook,
    private readonly model: FunModel,
    private readonly heartbeat: Int32Array,
  ) {}

  async describe(): Promise<GameDescription> {
    const { base, target } = this;
    return { outline: outlineOf(base, target), files: await filesOf(base, target), bundle: base.loaded.bundle };
  }

  async check(setup: Setup): Promise<void> {
    await scenarioFor(this.base, setup);
  }

  preview(setup: Setup): Promise<Preview> {
    return previewOf(this.base, this.target.rules ?? [], setup);
  }

  /** `refit` is for a replay of other code or rules, whose choices are then kept as far as they fit. */
  async seat({ seats, setup, from }: GameStart, refit: boolean): Promise<MatchStatus> {
    this.seated = undefined;
    const scenario = setup ? await scenarioFor(this.base, setup) : await this.scenarioOf((from as From).replay);
    this.learners = new LiveLearners(this.base.loaded, scenario, (order) =>
      trainStep(scenario.game, order, this.heartbeat),
    );
    const start = from && refit ? refitted(scenario, from) : from;
    this.seated = new SeatPresenter(scenario, seats, start, this.learners.inScenario(scenario));
    return this.presenter.status(true);
  }

  choose(seat: number, index: number): MatchStatus {
    this.presenter.live.choose(seat, index);
    return this.presenter.proceed();
  }

  timeOut(seat: number): MatchStatus {
    this.presenter.live.timeOut(seat);
    return this.presenter.proceed();
  }

  /** A learner that is not yet trained takes a step of training instead. */
  async think(seat: number): Promise<MatchStatus> {
    const training = await this.learners?.step([this.presenter.live.seats[seat] ?? '']);
    if (training !== undefined) return { ...this.presenter.status(false), training };
    this.presenter.live.chooseForAgents([seat]);
    return this.presenter.proceed();
  }

  show(seat: number, isChoosing: boolean): SeatDisplay {
    return this.presenter.show(seat, isChoosing);
  }

  /** The game in progress, if it has thrown. */
  crashedReplay(): Replay | undefined {
    return this.seated?.live.match.ending === 'error' ? this.seated.live.replay : undefined;
  }

  /** As the game's own files have them, before any rules file. */
  async defaultRules(): Promise<Rules> {
    return (await openRulebook(this.base.loaded)).rules;
  }

  async rendered(replay: KeptReplay, seat: number): Promise<RenderedReplay> {
    const { game, rules, players } = await this.scenarioOf(replay);
    if (seat >= players) throw new InputError(`This replay has no seat ${seat}. It has seats 0 to ${players - 1}.`);
    const names = namesOf(replay).map((name, at) => name || seatName(game, at));
    return JSON.parse(JSON.stringify(renderReplay(game, { ...replay, rules }, seat, names)));
  }

  async score(replay: Replay): Promise<number | undefined> {
    return funScoreOf(await this.scenarioOf(replay), replay, this.model);
  }

  private get presenter(): SeatPresenter {
    if (this.seated) return this.seated;
    throw new InputError('No game is in progress. Start one.');
  }

  private async scenarioOf(replay: Replay): Promise<Scenario> {
    const { game, loaded } = this.base;
    const { min, max } = playerRange(game);
    const { players } = replay;
    if (players < min || players > max) {
      throw new InputError(`The replay has ${players} seats, which ${quote(game.name)} cannot have. Open another.`);
    }
    return { game, rules: (await rulebookOf(loaded, replay, 'The replay')).rules, players };
  }
}

type From = NonNullable<GameStart['from']>;

function refitted(scenario: Scenario, { replay: recorded, rounds = Number.POSITIVE_INFINITY }: From): From {
  const { replay } = new Playback(scenario, recorded, { choicesOnly: true }).seek(rounds + 1);
  // A round that now throws is left to be chosen again.
  return { replay, rounds: replay.ending === 'error' ? (replay.turns.at(-1)?.round ?? 0) - 1 : undefined };
}

/** What the game's worker starts with. */
export default async function openJobs(target: StudioGame, context: TaskContext): Promise<Jobs> {
  const loaded = await loadGame(target.game);
  context.bundle = loaded.bundle;
  const base = await changeRules(await openRulebook(loaded), { rules: target.rules });
  return new Jobs(target, base, funModelOf(loaded.game, {}), context.heartbeat);
}
