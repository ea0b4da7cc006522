import { type ChatMessage, type Moderation, sourceOf } from '../chat/source.js';
import type { Hosting } from './hosting.js';
import { Menu } from './menu.js';
import type { Replies } from './replies.js';
import { newPlayer } from './seating.js';
import {
  answerOf,
  helpText,
  MODERATOR_HELP,
  movesText,
  offersFor,
  queueText,
  seatFor,
  statusText,
} from './sentences.js';
import type { Show } from './show.js';
import { spelling, withoutEnding, wordsIn } from './typing.js';

const KEYWORDS = new Menu(['join', 'leave', 'me', 'help', 'show'].map((command) => ({ command })));

/** Carries out what people type, and answers them. */
export class ChatCommands {
  /** How each person finished the last game. */
  private lastResults = new Map<string, string>();

  constructor(
    private readonly show: Show,
    private readonly hosting: Hosting,
    private readonly replies: Replies,
  ) {}

  hear(message: ChatMessage): void {
    const { show } = this;
    const { person, text, onReply } = message;
    if (show.seating.removed.has(person)) {
      onReply?.({ text: 'The host has removed you from the show.', isAccepted: false });
      return;
    }
    const seat = seatFor(show, person);
    if (seat !== undefined) show.wake(seat);
    if (seat !== undefined && show.answer(seat, message)) {
      this.replies.forget(person);
      onReply?.({ text: `Counted: ${answerOf(show, person)}.`, isAccepted: true });
      return;
    }
    const keyword = keywordOf(message);
    if (keyword) this.obey(keyword, message);
    // The chat page is only for playing, so there every message is a try.
    else if (onReply || show.current?.commandWords.isTry(text)) this.refuse(message, seat);
  }

  /** Chat's words never reach the screen, but a name does, by its `!join`, and a command does as a count. */
  moderate(moderation: Moderation, source: string): void {
    const { show } = this;
    if (moderation.kind === 'cleared') show.withdraw(({ person }) => sourceOf(person) === source);
    else if (moderation.kind === 'banned') this.dismiss(moderation.person);
    else {
      show.withdraw(({ id }) => id === moderation.id);
      const joiner = show.seating.players.find(({ joined_by }) => joined_by === moderation.id);
      if (joiner) this.dismiss(joiner.person);
    }
  }

  noteResults(): void {
    const { current, seating } = this.show;
    this.lastResults = new Map(
      seating.seats.flatMap((player, seat) => (player ? [[player.person, current?.resultOf(seat) ?? '']] : [])),
    );
  }

  statusOf(person: string): string {
    return statusText(this.show, person, this.lastResults.get(person));
  }

  private obey(keyword: string, message: ChatMessage): void {
    const { show } = this;
    const { person } = message;
    if (keyword === 'show') this.host(message);
    else if (keyword === 'me') this.reply(message, true, this.statusOf(person), movesText(show, person, true));
    else if (keyword === 'help' || show.settings.mode === 'vote') this.reply(message, true, helpText(show));
    else if (keyword === 'join') this.join(message);
    else if (this.isPlayer(person)) {
      this.reply(message, true, 'You have left. Type !join to play again.');
      show.leave(person);
    } else this.reply(message, false, queueText(show, person));
  }

  private join(message: ChatMessage): void {
    const { show } = this;
    const { person, name, id, onReply } = message;
    const hadSeat = show.seating.seatOf(person) !== undefined;
    show.join(newPlayer(person, name, id));
    if (!this.isPlayer(person)) this.reply(message, false, 'The queue is full.');
    else if (!hadSeat && show.seating.seatOf(person) !== undefined)
      this.reply(message, true, 'You have a seat now.', movesText(show, person, false));
    // The lobby lists those who join.
    else if (show.act === 'lobby') onReply?.({ text: queueText(show, person), isAccepted: true });
    else this.reply(message, true, queueText(show, person));
  }

  private host(message: ChatMessage): void {
    const words = spelling(wordsIn(message.text).join(' ')).split(' ').slice(1).map(withoutEnding);
    if (!message.isModerator) message.onReply?.({ text: 'Only moderators can run the show.', isAccepted: false });
    else if (this.hosting.runWords(words)) this.reply(message, true, `Done: ${words[0]}.`);
    else this.reply(message, false, MODERATOR_HELP);
  }

  private refuse(message: ChatMessage, seat: number | undefined): void {
    const { show } = this;
    const { person } = message;
    if (seat === undefined || show.act === 'results') this.reply(message, false, this.statusOf(person));
    else if (!show.isInTime(message)) this.reply(message, false, 'Not counted: wait for the next countdown.');
    else if (offersFor(show, person).length === 0) this.reply(message, false, 'You have no move in this round.');
    else {
      show.current?.ballot?.refused.add(person);
      this.reply(message, false, 'Not counted.', movesText(show, person, false));
    }
  }

  private dismiss(person: string): void {
    this.replies.forget(person);
    this.show.dismiss(person);
  }

  private isPlayer(person: string): boolean {
    const { seating } = this.show;
    return seating.seatOf(person) !== undefined || seating.isQueued(person);
  }

  private reply(message: ChatMessage, isAccepted: boolean, ...sentences: string[]): void {
    this.replies.send(message, { text: sentences.join(' ').trim(), isAccepted }, this.isPlayer(message.person));
  }
}

/** All but `join` are everyday words, so they need their `!`. */
function keywordOf({ text }: ChatMessage): string | undefined {
  const keyword: string | undefined = KEYWORDS.commands[KEYWORDS.find(text) ?? -1];
  return keyword === 'join' || wordsIn(text)[0].startsWith('!') ? keyword : undefined;
}
