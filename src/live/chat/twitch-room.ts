import { isModerator, type Tags } from './twitch-lines.js';

const REFUSALS = new Map([
  ['msg_ratelimit', 'it posts too fast, perhaps because another program uses the same account'],
  ['msg_banned', 'its account is banned here'],
  ['msg_timedout', 'its account is timed out'],
  ['msg_verified_email', 'its account needs a verified email address'],
  ['msg_requires_verified_phone_number', 'its account needs a verified phone number'],
]);

/** What Twitch has said of the channel's chat modes, and of the show's own account there. */
export class TwitchRoom {
  /** After the first, a ROOMSTATE holds only what changed. */
  private tags: Tags = {};
  private isModerator = false;
  private refusal: string | undefined;

  get isEmoteOnly(): boolean {
    return this.tags['emote-only'] === '1';
  }

  /** The least time between the show's own posts. Moderators are free of slow mode. */
  get slowMs(): number {
    return this.isModerator ? 0 : Number(this.tags.slow ?? 0) * 1000 || 0;
  }

  /** A sentence for each mode that hinders play. */
  get modes(): string[] {
    const { tags } = this;
    const slow = Number(tags.slow);
    return [
      this.isEmoteOnly && 'Chat is in emote-only mode, so nobody can type a command.',
      slow > 0 && `Chat is in slow mode: one message in ${slow} s.`,
      Number(tags['followers-only']) >= 0 && 'Chat is in followers-only mode: follow to play.',
      tags['subs-only'] === '1' && 'Chat is in subscribers-only mode: only subscribers can play.',
      tags.r9k === '1' && 'Chat is in unique-chat mode: add a number of your own after a command.',
    ].filter((mode) => mode !== false);
  }

  /** For the host. */
  get postingProblem(): string | undefined {
    return this.refusal && `Twitch refused a post by the show: ${this.refusal}.`;
  }

  noteModes(tags: Tags): void {
    this.tags = { ...this.tags, ...tags };
  }

  /** Twitch sends this on joining, and after each post that it accepts. */
  noteAccount(tags: Tags): void {
    this.isModerator = isModerator(tags);
    this.refusal = undefined;
  }

  noteRefusal(id: string): void {
    this.refusal = REFUSALS.get(id) ?? "the chat's mode or filter does not allow it. Make its account a moderator";
  }
}
