import { messageOf } from '../../engine/errors.js';
import { withinSeconds } from '../../input/time-limit.js';
import { type Replay, scenarioOfReplay } from '../../replay/replay.js';
import type { ChatMessage, Moderation } from '../chat/source.js';
import { type Clock, Countdown } from '../countdown.js';
import type { Answer } from './ballot.js';
import { isJoin } from './menu.js';
import { replayName, type SavedShow, type SaveFolder, SHOW_FORMAT } from './save-folder.js';
import { CROWD, newPlayer, type Player, Seating } from './seating.js';
import type { ShowSettings } from './settings.js';
import { ShowGame } from './show-game.js';
import type { Act } from './view.js';

/** Every wait is measured in input windows, so that one setting paces the show. */
const WINDOWS = { lobby: 2, voteLobby: 0.5, round: 1, finale: 4, results: 1.5 };
/** What is left of a window once everyone has answered: time to change one's mind. */
const LAST_CALL_MS = 3_000;
const REST_AFTER_ROUND_MS = 700;
const QUEUE_SAVE_MS = 1_000;

export interface ShowServices {
  clock: Clock;
  folder: Pick<SaveFolder, 'writeShow' | 'writeReplay'>;
  /** Something that a page shows may have changed. */
  onChange(): void;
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
  readonly wins: SavedShow['wins'];
  readonly seating: Seating;
  readonly countdown: Countdown;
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
    this.windowMs = settings.windowMs;
    this.number = show?.number ?? 1;
    this.commands = show?.commands ?? 0;
    this.wins = show?.wins ?? { people: 0, bots: 0 };
    if (replay?.ending) this.number++;
    else if (replay) {
      // A game goes on under the rules that it began with.
      const scenario = scenarioOfReplay(settings.scenario.game, replay);
      this.current = this.inTime(() => new ShowGame(scenario, settings, this.seating, replay));
    }
  }

  start(): void {
    const { current } = this;
    if (current) this.guard(() => this.openRound(current));
    else this.openLobby();
  }

  stop(): void {
    this.countdown.pause(true);
    this.save();
  }

  hear(message: ChatMessage): void {
    const { seating, current } = this;
    if (seating.isRemoved(message.person)) return;
    const seat = seating.seatOf(CROWD) ?? seating.seatOf(message.person);
    const player = seat === undefined ? null : seating.seats[seat];
    if (player?.silences) {
      player.silences = 0;
      this.services.onChange();
    }
    if (current && seat !== undefined && !current.live.isOver) this.answer(current, seat, message);
    else if (this.settings.mode === 'seats' && isJoin(message.text)) {
      this.join(newPlayer(message.person, message.name, message.id));
    }
  }

  /** Chat's words never reach the screen, but a name does, by its `!join`, and a command does as a count. */
  moderate(moderation: Moderation, source: string): void {
    if (moderation.kind === 'banned') this.dismiss(({ person }) => person === moderation.person);
    else if (moderation.kind === 'cleared') this.withdraw(({ person }) => person.startsWith(`${source}:`));
    else {
      this.withdraw(({ id }) => id === moderation.id);
      const joiner = [...this.seating.seats, ...this.seating.queue].find(
        (player) => player?.joined_by === moderation.id,
      );
      if (joiner) this.dismiss(({ person }) => person === joiner.person);
    }
  }

  /** For good: unlike a moderator's ban, the chat service knows nothing of it. */
  remove(person: string): void {
    this.seating.shutOut(person);
    this.dismiss((player) => player.person === person);
  }

  private answer(current: ShowGame, seat: number, message: ChatMessage): void {
    const { ballot } = current;
    if (this.act !== 'choosing' || !ballot) return;
    const isLate = this.services.clock.now() - (message.ageMs ?? 0) < ballot.openedAt;
    const isFirst = !ballot.hasAnswer(seat);
    if (isLate || !ballot.cast(message, seat)) return;
    this.commands++;
    if (isFirst && current.crowdSeat < 0 && current.awaited.every((each) => ballot.hasAnswer(each))) {
      this.graceMs = 0;
      this.countdown.shorten(LAST_CALL_MS);
    }
    this.services.onChange();
  }

  private join(player: Player): void {
    const { seating, current } = this;
    const seat = current?.freeSeat;
    if (current && seat !== undefined) {
      seating.takeSeat(seat, player);
      if (this.act === 'choosing') this.guard(() => this.inTime(() => current.ask(seat)));
      this.save();
    } else if (seating.enqueue(player)) {
      this.cancelQueueSave ??= this.services.clock.after(QUEUE_SAVE_MS, () => this.save());
    } else return;
    this.services.onChange();
  }

  private dismiss(goes: (who: { person: string }) => boolean): void {
    if (this.seating.dismiss(goes)) this.save();
    this.withdraw(goes);
  }

  private withdraw(isWithdrawn: (answer: Answer) => boolean): void {
    if (this.act === 'choosing') this.current?.ballot?.withdraw(isWithdrawn);
    this.services.onChange();
  }

  private openLobby(): void {
    this.current = undefined;
    this.commands = 0;
    this.seating.seat([]);
    const windows = this.settings.mode === 'seats' ? WINDOWS.lobby : WINDOWS.voteLobby;
    this.begin('lobby', windows * this.windowMs, () => this.startGame());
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
    const current = this.inTime(() => new ShowGame({ ...scenario, players }, this.settings, this.seating));
    this.current = current;
    this.save(current);
    this.openRound(current);
  }

  private openRound(current: ShowGame): void {
    if (current.live.isOver) this.finish();
    else if (current.awaited.length > 0) {
      this.inTime(() => current.openWindow(this.services.clock.now()));
      const graceMs = Math.min(this.settings.lagMs, this.windowMs);
      this.begin('choosing', this.windowMs, () => this.playRound(current), graceMs);
    } else {
      current.ballot = undefined;
      this.playRound(current);
    }
  }

  private playRound(current: ShowGame): void {
    this.inTime(() => current.playRound());
    const winners = current.live.match.outcome?.winners ?? [];
    if (winners.length > 0) this.wins[winners.some((seat) => this.seating.seats[seat]) ? 'people' : 'bots']++;
    // Before anyone sees it, so that no round that was shown is ever lost.
    this.save(current);
    const mostMs = this.windowMs * (current.live.isOver ? WINDOWS.finale : WINDOWS.round);
    this.begin('playing', Math.min(current.roundFrames.ms + REST_AFTER_ROUND_MS, mostMs), () =>
      this.openRound(current),
    );
  }

  private finish(fault?: { error: unknown }): void {
    const { current, number } = this;
    this.begin('results', WINDOWS.results * this.windowMs, () => {
      this.number++;
      this.openLobby();
    });
    this.save(fault && current);
    this.services.onGameOver({ number, replay: current && replayName(number, current.live.match.seed), fault });
  }

  private begin(act: Act, ms: number, next: () => void, graceMs = 0): void {
    this.act = act;
    this.graceMs = graceMs;
    this.countdown.start(ms + graceMs, () => this.guard(next));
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

  /** The replay goes first, so that show.json never names one that is not there. */
  private save(played?: ShowGame): void {
    const { number, current, commands, wins, seating, services } = this;
    this.cancelQueueSave?.();
    this.cancelQueueSave = undefined;
    const playing = current ? replayName(number, current.live.match.seed) : null;
    const game = this.settings.scenario.game.name;
    try {
      if (played && playing) services.folder.writeReplay(playing, played.replay);
      services.folder.writeShow({ format: SHOW_FORMAT, game, number, playing, commands, wins, ...seating.saved });
    } catch (error) {
      services.onTrouble(`The show goes on, but cannot be saved: ${messageOf(error)}`);
    }
  }
}
