const LONGEST_QUEUE = 1_000;
/** The input windows in a row that a player may miss before a bot takes over. */
const PATIENCE = 2;

/** A person who has a seat or waits for one; or, in vote mode, the crowd. */
export interface Player {
  person: string;
  name: string;
  /** The id of the message that asked for the seat. */
  joined_by: string;
  /** Input windows missed in a row. */
  silences: number;
  /** The round in which they took over from a bot, if they came late. */
  since_round?: number;
}

interface SavedSeating {
  /** Null for a bot. Empty between games. */
  seats: (Player | null)[];
  queue: Player[];
  /** The people whom the host has removed. They are not heard again. */
  removed: string[];
  removed_names?: Record<string, string>;
}

/** Who holds the shared seat in vote mode. No source's id is like it, as each has a colon. */
export const CROWD = 'crowd';

export function newPlayer(person: string, name: string, messageId = ''): Player {
  return { person, name, joined_by: messageId, silences: 0 };
}

export function isAway({ silences }: Player): boolean {
  return silences >= PATIENCE;
}

/** Who sits where, and who is next. */
export class Seating {
  seats: (Player | null)[] = [];
  private readonly seatByPerson = new Map<string, number>();
  private readonly waiting: Map<string, Player>;
  /** Their names, by person. */
  readonly removed: Map<string, string>;

  constructor({ seats, queue, removed, removed_names: names }: SavedSeating = { seats: [], queue: [], removed: [] }) {
    this.waiting = new Map(queue.map((player) => [player.person, player]));
    this.removed = new Map(removed.map((person) => [person, names?.[person] ?? person]));
    this.seat(seats);
  }

  get queue(): Player[] {
    return [...this.waiting.values()];
  }

  get saved(): SavedSeating {
    return {
      seats: this.seats,
      queue: this.queue,
      removed: [...this.removed.keys()],
      removed_names: Object.fromEntries(this.removed),
    };
  }

  /** What each seat is called, with no two alike. */
  get names(): string[] {
    const taken = new Set<string>();
    return this.seats.map((player, seat) => {
      let name = player?.name ?? `Bot ${seat + 1}`;
      while (taken.has(name.toLowerCase())) name = `${name} ${seat + 1}`;
      taken.add(name.toLowerCase());
      return name;
    });
  }

  seatOf(person: string): number | undefined {
    return this.seatByPerson.get(person);
  }

  /** Everyone who has a seat or waits for one. A person may do both. */
  get players(): Player[] {
    return [...this.seats.filter((player) => player !== null), ...this.waiting.values()];
  }

  isQueued(person: string): boolean {
    return this.waiting.has(person);
  }

  /** From 1. Undefined for a person who is not in the queue. */
  placeInQueue(person: string): number | undefined {
    return this.waiting.has(person) ? [...this.waiting.keys()].indexOf(person) + 1 : undefined;
  }

  /** Returns whether that changed the queue. */
  enqueue(player: Player): boolean {
    if (this.waiting.has(player.person) || this.waiting.size >= LONGEST_QUEUE) return false;
    this.waiting.set(player.person, player);
    return true;
  }

  leaveQueue(person: string): void {
    this.waiting.delete(person);
  }

  /** Puts those who are still playing in the queue, behind those who have waited. */
  carryOver(): void {
    for (const player of this.seats) {
      if (player && player.person !== CROWD && !isAway(player)) this.enqueue({ ...player, since_round: undefined });
    }
  }

  /** Seats these players and no others. */
  seat(seats: readonly (Player | null)[]): void {
    this.seats = [...seats];
    this.seatByPerson.clear();
    for (const [seat, player] of seats.entries()) if (player) this.seatByPerson.set(player.person, seat);
  }

  /** Takes the first in the queue out of it. */
  call(count: number): Player[] {
    const called = this.queue.slice(0, count);
    for (const { person } of called) this.waiting.delete(person);
    return called;
  }

  takeSeat(seat: number, player: Player): void {
    this.waiting.delete(player.person);
    this.seat(this.seats.with(seat, player));
  }

  /** Takes players out of the queue, and gives their seats to bots. Returns whether anyone went. */
  dismiss(goes: (player: Player) => boolean): boolean {
    const queued = this.queue.filter(goes);
    for (const { person } of queued) this.waiting.delete(person);
    const seats = this.seats.map((player) => (player && player.person !== CROWD && goes(player) ? null : player));
    const isSeatFreed = seats.some((player, seat) => player !== this.seats[seat]);
    if (isSeatFreed) this.seat(seats);
    return isSeatFreed || queued.length > 0;
  }
}
