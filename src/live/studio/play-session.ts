import { counted } from '../../analysis/figures.js';
import { InputError, messageOf } from '../../engine/errors.js';
import type { Replay } from '../../replay/replay.js';
import { Stopped } from '../../runner/supervised-worker.js';
import { Countdown, SYSTEM_CLOCK } from '../countdown.js';
import type { GameStart, RunJob } from './jobs.js';
import type { KeptReplay } from './replay-store.js';
import { type MatchStatus, type SeatDisplay, SPECTATOR } from './seat-presenter.js';
import type { Seat } from './setup.js';

/**
 * `watching`: agents are choosing. `passing`: another person is next, and the last still sees their own secrets.
 * `covered`: nobody's are shown. `broken`: the game threw or hung, and goes on when its file is next saved.
 */
export type PlayStage = 'choosing' | 'watching' | 'passing' | 'covered' | 'over' | 'broken';

/** The game in progress, as the screen may show it. */
export interface ShownGame extends SeatDisplay {
  /** Numbers each thing shown, so that a late click cannot be taken for an answer to the next. */
  step: number;
  /** The step at which this game was dealt. */
  firstStep: number;
  stage: PlayStage;
  seats: Seat[];
  /** Whose view this is. */
  seat: number;
  /** The seat that is to choose. */
  next?: number;
  /** `left` is missing until the countdown starts. It is held while no page shows the turn. */
  clock?: { seconds: number; left?: number; isHeld?: boolean };
  notice?: string;
  fault?: string;
  /** The ids on the replay store of this game, once it is over, and of the one that it took over. */
  saved?: string;
  original?: string;
}

export interface SessionHost {
  run: RunJob;
  /** Puts a game on the replay store, and gives its id. */
  keep(replay: KeptReplay): Promise<string>;
  onChange(): void;
}

const NOTHING = { roundFrames: { frames: [], elements: [], ms: 0 }, actions: [], seconds: 0, log: [], closing: '' };

let steps = 0;

function trainingNotice(done: number): string {
  return `The learner is training for these rules: ${Math.floor(done * 100)}%. That is done once, and takes up to a minute or two.`;
}

/** One game at the screen: whose view it shows, the hand-over between people, and the clock. */
export class PlaySession {
  /** Whether an agent has the game's worker. */
  isThinking = false;
  private readonly firstStep = ++steps;
  private shown: ShownGame | undefined;
  private viewer: number;
  private replay: Replay | undefined;
  private readonly countdown = new Countdown(SYSTEM_CLOCK);
  private clock: { seconds: number; hasStarted: boolean } | undefined;
  /** The pages that show the turn being chosen. The clock runs only while there is one. */
  private readonly readyPages = new Set<object>();
  private notice: string | undefined;
  /** Whether the step that is showing has had its answer. */
  private isAnswered = false;
  private isClosed = false;

  constructor(
    private readonly host: SessionHost,
    private readonly start: GameStart,
    private readonly original?: string,
  ) {
    this.viewer = start.seats.findIndex(({ agent }) => agent === null);
  }

  get play(): ShownGame | undefined {
    const { shown, clock, countdown } = this;
    const left = clock?.hasStarted ? { left: countdown.leftMs / 1000, isHeld: countdown.isPaused } : {};
    return shown && { ...shown, clock: clock && { seconds: clock.seconds, ...left } };
  }

  /** Rejects if the plan is wrong. A fault of the game's own shows in `play`. */
  async begin(): Promise<void> {
    const dealt = this.run('seat', this.start, false);
    await dealt.catch((error) => (error instanceof InputError ? Promise.reject(error) : undefined));
    this.proceed(async () => this.advance(await dealt, true));
  }

  /** The same game under code that has just been loaded, unless it is over. */
  resumedBy(host: SessionHost): PlaySession {
    if (this.shown?.stage === 'over') return this;
    const { replay } = this;
    const next = new PlaySession(host, replay ? { ...this.start, from: { replay } } : this.start, this.original);
    next.replay = replay;
    next.viewer = this.viewer;
    next.shown = this.shown;
    next.isAnswered = true;
    next.proceed(async () => {
      const status = await next.run('seat', next.start, true);
      const lost = (replay?.turns.length ?? 0) - (status.replay?.turns.length ?? 0);
      if (lost > 0) next.notice = `The game has changed, and goes on without its last ${counted(lost, 'turn')}.`;
      await next.advance(status, this.shown === undefined || this.shown.stage === 'covered');
    });
    return next;
  }

  choose(step: number, index: number): void {
    if (!this.awaits(step, 'choosing')) return;
    const count = this.shown?.actions.length ?? 0;
    if (index >= count) throw new InputError(`There is no action ${index}. Choose one from 0 to ${count - 1}.`);
    this.answer(() => this.run('choose', this.viewer, index));
  }

  /** The page has played its frames and is in view, so the clock can run. */
  ready(step: number, page: object): void {
    if (!this.clock || !this.awaits(step, 'choosing')) return;
    this.readyPages.add(page);
    if (!this.clock.hasStarted) {
      this.countdown.start(this.clock.seconds * 1000, () => this.answer(() => this.run('timeOut', this.viewer)));
    }
    this.clock.hasStarted = true;
    this.holdClock(false);
  }

  /** The page is paused, hidden or closed, or shows something else. */
  away(page: object): void {
    if (this.readyPages.delete(page) && this.readyPages.size === 0) this.holdClock(true);
  }

  /** Goes on by one stage of a hand-over. */
  handOver(step: number): void {
    const next = this.shown?.next;
    if (next === undefined || !(this.awaits(step, 'passing') || this.awaits(step, 'covered'))) return;
    this.isAnswered = true;
    this.proceed(() => (this.shown?.stage === 'passing' ? this.show('covered', { next }) : this.offer(next)));
  }

  close(): void {
    this.isClosed = true;
    this.stopClock();
  }

  private awaits(step: number, stage: PlayStage): boolean {
    return !this.isClosed && !this.isAnswered && this.shown?.step === step && this.shown.stage === stage;
  }

  private answer(move: () => Promise<MatchStatus>): void {
    this.isAnswered = true;
    this.notice = undefined;
    this.stopClock();
    this.proceed(async () => this.advance(await move(), false));
  }

  /** Plays on until a person must choose. If `isUnattended`, it is not known who is at the screen. */
  private async advance(start: MatchStatus, isUnattended: boolean): Promise<void> {
    const { seats } = this.start;
    const isShared = seats.filter(({ agent }) => agent === null).length > 1;
    for (let status = start; ; ) {
      const { waiting, replay, hasSecrets, training = 1 } = status;
      const next = waiting.find((seat) => seats[seat].agent === null);
      const isGuarded = isShared && hasSecrets;
      this.replay = replay ?? this.replay;
      if (replay?.ending) return this.show('over', await this.keep(replay));
      if (next !== undefined) {
        if (isGuarded && isUnattended) return this.show('covered', { next });
        return isGuarded && next !== this.viewer ? this.show('passing', { next }) : this.offer(next);
      }
      const notice = training < 1 ? trainingNotice(training) : this.notice;
      const isNews = replay !== undefined || training < 1 || this.shown?.stage !== 'watching';
      if (isNews && !(isGuarded && isUnattended)) await this.show('watching', { next: waiting[0], notice });
      this.isThinking = true;
      status = await this.run('think', waiting[0]).finally(() => {
        this.isThinking = false;
      });
    }
  }

  private offer(seat: number): Promise<void> {
    this.viewer = seat;
    return this.show('choosing', { next: seat });
  }

  private async show(stage: PlayStage, more: Partial<ShownGame>): Promise<void> {
    const display = await this.run('show', this.viewer, stage === 'choosing');
    const isCovered = stage === 'covered';
    if (display.seconds > 0) this.clock = { seconds: display.seconds, hasStarted: false };
    this.publish(stage, { ...display, ...(isCovered && { ...NOTHING, seat: SPECTATOR }), ...more });
  }

  private publish(stage: PlayStage, parts: SeatDisplay & Partial<ShownGame>): void {
    const { firstStep, notice, original, viewer: seat } = this;
    this.shown = { step: ++steps, firstStep, stage, seats: this.start.seats, seat, notice, original, ...parts };
    this.isAnswered = false;
    this.host.onChange();
  }

  private keep(replay: Replay): Promise<Partial<ShownGame>> {
    const names = this.start.seats.map(({ name }) => name.trim());
    return this.host.keep(names.some(Boolean) ? { ...replay, names } : replay).then(
      (saved) => ({ saved }),
      (error) => ({ notice: `This game could not be saved. ${messageOf(error)}` }),
    );
  }

  private proceed(work: () => Promise<void>): void {
    work().catch(async (error) => {
      if (error instanceof Stopped || this.isClosed) return;
      const crashedReplay = await this.run('crashedReplay').catch(() => undefined);
      const kept = crashedReplay && (await this.keep(crashedReplay));
      const { names = [], turns = 0, log = [], roundFrames = NOTHING.roundFrames } = this.shown ?? {};
      const last = {
        ...NOTHING,
        names,
        turns,
        log,
        roundFrames: { ...roundFrames, frames: roundFrames.frames.slice(-1) },
      };
      if (!this.isClosed) this.publish('broken', { ...last, fault: messageOf(error), ...kept });
    });
  }

  private holdClock(isHeld: boolean): void {
    this.countdown.pause(isHeld);
    this.host.onChange();
  }

  private stopClock(): void {
    this.countdown.pause(true);
    this.readyPages.clear();
    this.clock = undefined;
  }

  private readonly run: RunJob = async (job, ...args) => {
    const result = this.isClosed ? undefined : await this.host.run(job, ...args);
    if (this.isClosed) throw new Stopped();
    return result as never;
  };
}
