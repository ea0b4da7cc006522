// What the show posts in chat unasked, so that a viewer who cannot read the overlay can still play.
import { type ChatSource, sourceOf } from '../chat/source.js';
import { choicesOf, offersText } from './offers.js';
import { resultsOf } from './results.js';
import { CROWD } from './seating.js';
import { helpText } from './sentences.js';
import type { Show } from './show.js';
import type { ShowGame } from './show-game.js';

interface Announcement {
  /** The seats to mention. Without them, it is for everyone. */
  seats?: readonly number[];
  text: string;
}

export class Announcer {
  /** The legend's lines that this game has posted. */
  private explained = new Set<string>();
  private acts = 0;

  constructor(
    private readonly show: Show,
    private readonly sources: readonly ChatSource[],
  ) {}

  announceAct(): void {
    const { act, seating } = this.show;
    const number = ++this.acts;
    // Final places have the lobby's time too.
    const isStale = (): boolean => this.acts - number > (act === 'results' ? 1 : 0);
    for (const { seats, text } of this.announcements()) {
      const players = seats?.flatMap((seat) => seating.seats[seat] ?? []);
      for (const source of this.sources) {
        const to = players?.filter(({ person }) => sourceOf(person) === source.name).map(({ name }) => name);
        if (to?.length !== 0) source.post?.({ to: to ?? [], text, isReply: false, isStale });
      }
    }
  }

  private announcements(): Announcement[] {
    const { show } = this;
    const { act, current, number } = show;
    if (act === 'lobby') {
      this.explained = new Set();
      return [{ text: `Game ${number} starts soon. ${helpText(show)}` }];
    }
    if (act === 'results') return [{ text: `Game ${number} is over. ${resultsOf(show).headline}` }, ...this.places()];
    // In a vote everyone has the same moves, and the overlay has them in large letters.
    return act === 'choosing' && current && current.crowdSeat < 0 ? this.choices(current) : [];
  }

  private choices({ ballot, awaited, live }: ShowGame): Announcement[] {
    if (!ballot) return [];
    const { prompts, legend } = choicesOf(ballot, awaited);
    const isForAll = prompts.length === 1 && live.match.atOnce;
    const named = new Set(prompts.flatMap(({ offers }) => offers.map(({ name }) => name)));
    const lines = legend
      .map((offer) => ({ text: offersText([offer]), isNamed: named.has(offer.command) }))
      .filter(({ text, isNamed }) => isNamed || !this.explained.has(text));
    for (const { text } of lines) this.explained.add(text);
    // A name can be typed as it is, and in a fixed order far fewer lists differ.
    const seatsByText = new Map<string, number[]>();
    for (const { seats, offers } of prompts) {
      const byName = offers.map(({ name, ...offer }) => ({ ...offer, command: name ?? offer.command }));
      const text = offersText(
        offers.some(({ name }) => name) ? byName.sort((a, b) => a.command.localeCompare(b.command, 'en')) : offers,
      );
      seatsByText.set(text, [...(seatsByText.get(text) ?? []), ...seats]);
    }
    const own = Array.from(seatsByText, ([text, seats]) => ({ seats: isForAll ? undefined : seats, text }));
    return [...lines, { text: 'Type one of your moves' }, ...own];
  }

  private places(): Announcement[] {
    const { current, seating } = this.show;
    const standings = current?.standings ?? [];
    return [...standings.keys()]
      .filter((seat) => seating.seats[seat]?.person !== CROWD)
      .sort((a, b) => (standings[a].place ?? 0) - (standings[b].place ?? 0))
      .map((seat) => ({ seats: [seat], text: current?.resultOf(seat) ?? '' }))
      .filter(({ text }) => text !== '');
  }
}
