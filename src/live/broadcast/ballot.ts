import type { Random } from '../../engine/random.js';
import type { Menu } from './menu.js';

export interface Answer {
  person: string;
  /** The message that gave it. */
  id: string;
  seat: number;
  index: number;
}

/** The answers in one input window. Each person has one, their last; a seat gets the action with the most. */
export class Ballot {
  /** The action that each seat played, once the window has closed. */
  readonly settled = new Map<number, number>();
  /** The people whose last try was not a legal command. */
  readonly refused = new Set<string>();
  private readonly answers = new Map<string, Answer>();
  private readonly menus = new Map<number, Menu>();
  private readonly counts = new Map<number, number[]>();

  constructor(readonly openedAt: number) {}

  get voters(): number {
    return this.answers.size;
  }

  offer(seat: number, menu: Menu): void {
    this.menus.set(seat, menu);
    this.counts.set(seat, new Array<number>(menu.commands.length).fill(0));
  }

  menuOf(seat: number): Menu | undefined {
    return this.menus.get(seat);
  }

  /** The command that counts for this person. */
  answerOf(person: string): string | undefined {
    const answer = this.answers.get(person);
    return answer && this.commandsOf(answer.seat)[answer.index];
  }

  commandsOf(seat: number): readonly string[] {
    return this.menus.get(seat)?.commands ?? [];
  }

  /** How many people chose each of the seat's actions. */
  countsOf(seat: number): number[] {
    return this.counts.get(seat) ?? [];
  }

  hasAnswer(seat: number): boolean {
    return this.countsOf(seat).some((count) => count > 0);
  }

  /** Returns whether the text was a legal command. */
  cast({ person, id, text }: { person: string; id: string; text: string }, seat: number): boolean {
    const index = this.menus.get(seat)?.find(text);
    if (index === undefined) return false;
    this.refused.delete(person);
    this.drop(this.answers.get(person));
    this.answers.set(person, { person, id, seat, index });
    this.countsOf(seat)[index]++;
    return true;
  }

  withdraw(isWithdrawn: (answer: Answer) => boolean): void {
    for (const answer of this.answers.values()) if (isWithdrawn(answer)) this.drop(answer);
  }

  /** Undefined after silence. A tie is settled by `random` alone, whatever the order in which votes came. */
  settle(seat: number, random: Random): number | undefined {
    const counts = this.countsOf(seat);
    const most = counts.reduce((high, count) => Math.max(high, count), 0);
    if (most > 0) this.settled.set(seat, random.pick([...counts.keys()].filter((index) => counts[index] === most)));
    return this.settled.get(seat);
  }

  private drop(answer: Answer | undefined): void {
    if (!answer) return;
    this.answers.delete(answer.person);
    this.countsOf(answer.seat)[answer.index]--;
  }
}
