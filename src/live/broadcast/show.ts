import { messageOf } from '../../engine/errors.js';
import { withinSeconds } from '../../input/time-limit.js';
import { type Replay, scenarioOfReplay } from '../../replay/replay.js';
import type { ChatConnection } from '../chat/feed.js';
import type { ChatMessage } from '../chat/source.js';
import { type Clock, Countdown } from '../countdown.js';
import type { Answer } from './ballot.js';
import { Outages } from './outages.js';
import { replayName, type SavedShow, type SaveFolder, SHOW_FORMAT } from './save-folder.js';
import { CROWD, isAway, newPlayer, type Player, Seating } from './seating.js';
import type { ShowSettings } from './settings.js';
import { ShowGame } from './show-game.js';
import type { Act } from './view.js';

/** Every wait is measured in input windows, so that one setting paces the show. */
const WINDOWS = { lobby: 2, voteLobby: 0.5, round: 3, finale: 4, results: 1.5, furtherPage: 1 / 3 };
/** About how many players fit on one page of the overlay. */
const PLAYERS_A_PAGE = 40;
/** What is left of a window once everyone has answered: time to change one's mind. */
const LAST_CALL_MS = 3_000;
const REST_AFTER_ROUND_MS = 700;
const QUEUE_SAVE_MS = 1_000;

export interface ShowServices {
  clock: Clock;
  folder: Pick<SaveFolder, 'writeShow' | 'writeReplay'>;
  /** Something that a page shows may have changed. */
  onChange(): void;
  onNewAct(): void;
  /** `replay` names its file, unless the game could not be set up. `fault` is there if the game threw. */
  onGameOver(game: { number: number; replay: string | undefined; fault?: { error: unknown } }): void;
  onTrouble(text: string): void;
}

/** Lobby, rounds, results and the next lobby, for as long as it is left to run. */
export class Show {
  act: Act = 'lobby';
  current: ShowGame | undefined;
  number: number;
  commands: number;
  windowMs: number;
  graceMs = 0;
  isPaused: boolean;
  /** For a chat that is down. */
  isWaiting = false;
  readonly wins: SavedShow['wins'];
  readonly seating: Seating;
  readonly countdown: Countdown;
  readonly outages = new Outages();
  /** By person: the seat that they left in this game, which is theirs again if they come back. */
  private readonly formerSeats = new Map<string, { seat: number; sinceRound: number | undefined }>();
  private stage: SavedShow['stage'];
  private cancelQueueSave: (() => void) | undefined;

  /** Throws if the saved game no longer plays as it did. Nothing is written until `start`. */
  constructor(
    readonly settings: ShowSettings,
    private readonly services: ShowServices,
    saved?: { show: SavedShow; replay: Replay | undefined },
  ) {
    const { show, replay } = saved ?? {};
    this.countdown = new Countdown(services.clock);
    this.seating = new Seating(show);
    // The host's length holds until the command gives another.
    this.windowMs = show?.window_ms?.given === settings.windowMs ? show.window_ms.set : settings.windowMs;
    this.isPaused = show?.paused ?? false;
    this.number = show?.number ?? 1;
    this.commands = show?.commands ?? 0;
    this.wins = show?.wins ?? { people: 0, bots: 0 };
    this.stage = show?.stage;
    if (replay) this.current = this.resumed(replay);
    if (replay && !this.current) this.number++;
  }

  start(): void {
    const { current, stage } = this;
    if (!current) this.openLobby();
    else if (!current.live.isOver || stage === 'results') this.guard(() => this.openRound(current));
    else this.showRound(current);
  }

  stop(): void {
    this.countdown.pause(true);
    this.save();
  }

  /** Going on also ends the wait for a chat that is down. */
  pause(isPaused: boolean): void {
    if (!isPaused && !this.isPaused) this.outages.isIgnored ||= this.isWaiting;
    this.isPaused = isPaused;
    this.holdOrRun();
    this.save();
  }

  setWindow(ms: number): void {
    this.windowMs = ms;
    this.save();
  }

  noteConnection(connection: ChatConnection): void {
    const wasWaiting = this.isWaiting;
    this.outages.note(connection);
    this.holdOrRun();
    // What was typed in the gap is lost, so people get their whole time again.
    if (!wasWaiting || this.isWaiting) return;
    this.countdown.restart();
    this.closeIfAnswered();
  }

  /** Any message shows that the seat's player is there. */
  wake(seat: number): void {
    const player = this.seating.seats[seat];
    if (!player?.silences) return;
    player.silences = 0;
    this.services.onChange();
  }

  /** Whether the message was written while the window that is open now was open. */
  isInTime({ ageMs = 0 }: ChatMessage): boolean {
    const ballot = this.act === 'choosing' ? this.current?.ballot : undefined;
    return ballot !== undefined && this.services.clock.now() - ageMs >= ballot.openedAt;
  }

  /** Returns whether the message counts as the seat's command. */
  answer(seat: number, message: ChatMessage): boolean {
    const { current } = this;
    const ballot = current?.ballot;
    if (!current || !ballot || !this.isInTime(message)) return false;
    const isFirst = !ballot.hasAnswer(seat);
    if (!ballot.cast(message, seat)) return false;
    this.commands++;
    if (isFirst) this.closeIfAnswered();
    this.services.onChange();
    return true;
  }

  /** Gives a bot's seat if there is one, or else a place in the queue. A player who has a seat joins the next game. */
  join(player: Player): void {
    const { seating, current } = this;
    const former = this.formerSeats.get(player.person);
    const isBack = former !== undefined && seating.seats[former.seat] === null;
    const seat = isBack ? former.seat : current?.freeSeat;
    if (current && seat !== undefined && seating.seatOf(player.person) === undefined) {
      seating.takeSeat(seat, { ...player, since_round: isBack ? former.sinceRound : current.live.match.round });
      if (this.act === 'choosing') this.guard(() => this.inTime(() => current.ask(seat)));
      this.save();
    } else if (seating.enqueue(player)) this.saveSoon();
    else return;
    this.services.onChange();
  }

  /** A player who leaves a finished game keeps their place in its results. */
  leave(person: string): void {
    this.seating.leaveQueue(person);
    if (this.stage === 'play') this.dismiss(person);
    this.saveSoon();
  }

  /** Takes a person's name, seat and answer off the screen. */
  dismiss(person: string): void {
    const goes = (who: { person: string }): boolean => who.person === person;
    const seat = this.seating.seatOf(person);
    if (seat !== undefined) this.formerSeats.set(person, { seat, sinceRound: this.seating.seats[seat]?.since_round });
    if (this.seating.dismiss(goes)) this.save();
    this.withdraw(goes);
  }

  withdraw(isWithdrawn: (answer: Answer) => boolean): void {
    const wasAnswered = this.isAnswered;
    if (this.act === 'choosing') this.current?.ballot?.withdraw(isWithdrawn);
    if (wasAnswered && !this.isAnswered) this.countdown.restart();
    this.services.onChange();
  }

  /** The replay goes first, so that show.json never names one that is not there. */
  save(played?: ShowGame): void {
    const { number, current, commands, wins, seating, services, settings, stage } = this;
    this.cancelQueueSave?.();
    this.cancelQueueSave = undefined;
    const playing = current ? replayName(number, current.live.match.seed) : null;
    const game = settings.scenario.game.name;
    const hosting = { paused: this.isPaused, window_ms: { given: settings.windowMs, set: this.windowMs } };
    try {
      if (played && playing) services.folder.writeReplay(playing, played.replay);
      services.folder.writeShow({
        format: SHOW_FORMAT,
        game,
        number,
        playing,
        stage,
        commands,
        wins,
        ...hosting,
        ...seating.saved,
      });
    } catch (error) {
      services.onTrouble(`The show goes on, but cannot be saved: ${messageOf(error)}`);
    }
  }

  private saveSoon(): void {
    this.cancelQueueSave ??= this.services.clock.after(QUEUE_SAVE_MS, () => this.save());
  }

  /** Whether every player who has a seat of their own has chosen in the open window. */
  private get isAnswered(): boolean {
    const { act, current } = this;
    return (
      act === 'choosing' &&
      current?.crowdSeat === -1 &&
      current.awaited.every((seat) => current.ballot?.hasAnswer(seat))
    );
  }

  /** The grace stays, or a late viewer's second thought would land in the next round. */
  private closeIfAnswered(): void {
    if (this.isAnswered) this.countdown.shorten(LAST_CALL_MS + this.graceMs);
  }

  /** A game goes on under the rules that it began with. A finished one is passed over if it cannot be shown again. */
  private resumed(replay: Replay): ShowGame | undefined {
    if (replay.ending && (replay.ending === 'error' || !this.stage)) return undefined;
    this.stage ??= 'play';
    const scenario = scenarioOfReplay(this.settings.scenario.game, replay);
    try {
      return this.inTime(() => new ShowGame(scenario, this.settings, this.seating, replay));
    } catch (error) {
      if (replay.ending) return undefined;
      throw error;
    }
  }

  private openLobby(): void {
    this.current = undefined;
    this.stage = undefined;
    this.commands = 0;
    this.seating.seat([]);
    this.formerSeats.clear();
    const { mode, lagMs } = this.settings;
    if (mode === 'seats') this.begin('lobby', WINDOWS.lobby * this.windowMs, () => this.startGame(), lagMs);
    else this.begin('lobby', WINDOWS.voteLobby * this.windowMs, () => this.startGame());
    this.save();
  }

  private startGame(): void {
    const { scenario, mostSeats, mode } = this.settings;
    const people = mode === 'seats' ? this.seating.call(mostSeats) : [];
    const players = Math.max(scenario.players, people.length);
    const seats = Array.from({ length: players }, (_none, seat): Player | null => people[seat] ?? null);
    // The crowd moves on by a seat each game, so that it does not always go first.
    if (mode === 'vote') seats[(this.number - 1) % players] = newPlayer(CROWD, 'Chat');
    this.seating.seat(seats);
    this.stage = 'play';
    const current = this.inTime(() => new ShowGame({ ...scenario, players }, this.settings, this.seating));
    this.current = current;
    this.save(current);
    this.openRound(current);
  }

  private openRound(current: ShowGame): void {
    this.inTime(() => current.catchUp());
    if (current.live.isOver) this.finish();
    else if (current.awaited.length > 0) {
      this.inTime(() => current.openWindow(this.services.clock.now()));
      this.outages.noteNewWindow();
      this.begin('choosing', this.windowMs + this.pagingMs, () => this.playRound(current), this.settings.lagMs);
    } else {
      current.ballot = undefined;
      this.playRound(current);
    }
  }

  private playRound(current: ShowGame): void {
    this.inTime(() => current.playRound((player) => this.outages.excuses(player)));
    this.showRound(current);
  }

  private showRound(current: ShowGame): void {
    if (current.live.isOver) this.endPlay();
    // Before anyone sees it, so that no round that was shown is ever lost.
    this.save(current);
    const mostMs = this.windowMs * (current.live.isOver ? WINDOWS.finale : WINDOWS.round);
    this.begin('playing', Math.min(current.roundFrames.ms + REST_AFTER_ROUND_MS, mostMs), () =>
      this.openRound(current),
    );
  }

  /** Happens once for each game, even across a restart. */
  private endPlay(): void {
    if (this.stage !== 'play') return;
    this.stage = 'finale';
    const side = this.current?.winningSide;
    if (side) this.wins[side]++;
    this.seating.carryOver();
  }

  private finish(fault?: { error: unknown }): void {
    const { current, number } = this;
    this.endPlay();
    this.stage = 'results';
    if (fault && current) current.standings = [];
    this.begin('results', WINDOWS.results * this.windowMs + this.pagingMs, () => {
      this.number++;
      this.openLobby();
    });
    this.save(fault && current);
    this.services.onGameOver({ number, replay: current && replayName(number, current.live.match.seed), fault });
  }

  /** The time that those on a later page of the overlay wait to see themselves. */
  private get pagingMs(): number {
    const people = this.seating.seats.filter((player) => player !== null).length;
    return Math.max(0, Math.ceil(people / PLAYERS_A_PAGE) - 1) * WINDOWS.furtherPage * this.windowMs;
  }

  private begin(act: Act, ms: number, next: () => void, graceMs = 0): void {
    this.act = act;
    this.graceMs = graceMs;
    this.countdown.start(ms + graceMs, () => this.guard(next));
    this.holdOrRun();
    this.services.onNewAct();
  }

  private holdOrRun(): void {
    const needsChat = this.act === 'lobby' || this.act === 'choosing';
    this.isWaiting = needsChat && this.outages.stops(this.seating.players.filter((player) => !isAway(player)));
    this.countdown.pause(this.isPaused || this.isWaiting);
    this.services.onChange();
  }

  /** A game that throws ends that game, and not the show. */
  private guard(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.current?.live.match.fail();
      this.finish({ error });
    }
  }

  /** The game's code runs on the show's own thread, so one that never returns must be made to throw. */
  private inTime<T>(play: () => T): T {
    return withinSeconds(this.settings.timeoutSeconds, 'in the show', play);
  }
}
