import { cleanText, LONGEST_MESSAGE } from './chat-text.js';
import type { Post } from './source.js';

const MOST_REPLIES = 100;
const MOST_NAMES_A_REPLY = 30;
/** Announcements hold people's moves, and go first in the other messages. */
const REPLIES_FIRST_EVERY = 4;
const SEPARATOR = ' | ';
/** Makes a message differ from the one before, which Twitch would refuse as a duplicate. */
const AGAIN = ' (again)';
const ROOM = LONGEST_MESSAGE - AGAIN.length;
/** Leaves room for one mention. */
const LONGEST_TEXT = ROOM - 60;

/** Holds what the show has to say, and packs it into as few messages as it can. */
export class Outbox {
  private announcements: Post[] = [];
  private replies: Post[] = [];
  private taken = 0;
  private last = '';

  add(post: Post): void {
    const whole = cleanText(post.text);
    const text = whole.length > LONGEST_TEXT ? `${whole.slice(0, LONGEST_TEXT)}…` : whole;
    this.dropStale();
    const same = post.isReply ? this.replies.find((other) => other.text === text) : undefined;
    const own = { ...post, text, to: [...post.to] };
    if (same) same.to = [...new Set([...same.to, ...post.to])].slice(0, MOST_NAMES_A_REPLY);
    else if (!post.isReply) this.announcements.push(own);
    else if (this.replies.length < MOST_REPLIES) this.replies.push(own);
  }

  /** The next message, or undefined if there is nothing to say. */
  take(): string | undefined {
    this.dropStale();
    const queues = [this.announcements, this.replies];
    let message = (this.taken % REPLIES_FIRST_EVERY === REPLIES_FIRST_EVERY - 1 ? queues.reverse() : queues).reduce(
      filled,
      '',
    );
    if (message === '') return undefined;
    this.taken++;
    // Twitch would run a message that starts with a slash or a dot as a command.
    message = message.replace(/^[/. ]+/, '');
    this.last = message === this.last ? message + AGAIN : message;
    return this.last;
  }

  private dropStale(): void {
    this.announcements = this.announcements.filter(({ isStale }) => !isStale());
    this.replies = this.replies.filter(({ isStale }) => !isStale());
  }
}

/** Moves as much of `posts` into the message as fits. A post whose names do not all fit keeps the rest. */
function filled(start: string, posts: Post[]): string {
  let message = start;
  while (posts.length > 0) {
    const { to, text } = posts[0];
    let head = message && message + SEPARATOR;
    const fits = (more: string): boolean => head.length + more.length + text.length <= ROOM;
    if (!fits(to.length > 0 ? `@${to[0]} ` : '')) break;
    while (to.length > 0 && fits(`@${to[0]} `)) head += `@${to.shift()} `;
    message = head + text;
    if (to.length === 0) posts.shift();
  }
  return message;
}
