import type { IrcMessage } from '@tmi.js/irc-parser';
import type { ChatMessage, Moderation } from './source.js';

export type Tags = Partial<Record<string, string>>;

/** `/me` wraps the text in these. */
const ACTION = { start: '\x01ACTION ', end: '\x01' };
/** Such as Cheer100. A command such as `b2` has fewer letters. */
const CHEER = /(?<=^|\s)[a-z]{3,}(\d+)(?=\s|$)/gi;

/** What a line from the joined channel means for the show, if anything. */
export function chatEventOf({ command, rawTags, prefix, params }: IrcMessage): ChatMessage | Moderation | undefined {
  const tags: Tags = rawTags;
  // In shared chat, the other channels' lines arrive too.
  if (tags['source-room-id'] && tags['source-room-id'] !== tags['room-id']) return undefined;
  switch (command) {
    case 'PRIVMSG':
      return {
        kind: 'message',
        id: tags.id ?? '',
        person: tags['user-id'] ?? '',
        name: tags['display-name'] || (prefix.nick ?? ''),
        text: typedText(params[0] ?? '', tags),
        isModerator: isModerator(tags),
      };
    case 'CLEARMSG':
      return { kind: 'deleted', id: tags['target-msg-id'] ?? '' };
    case 'CLEARCHAT':
      return params.length > 0 ? { kind: 'banned', person: tags['target-user-id'] ?? '' } : { kind: 'cleared' };
    default:
      return undefined;
  }
}

export function isModerator({ mod, badges = '' }: Tags): boolean {
  return mod === '1' || /(^|,)(broadcaster|moderator|lead_moderator)\//.test(badges);
}

/** A message without `/me`, its cheers and the emotes that Twitch marks. */
function typedText(sent: string, { emotes, bits }: Tags): string {
  let text = sent.startsWith(ACTION.start) ? sent.slice(ACTION.start.length).replace(ACTION.end, '') : sent;
  if (emotes) {
    // Twitch counts code points.
    const characters = [...text];
    for (const [, first, last] of emotes.matchAll(/(\d+)-(\d+)/g))
      characters.fill(' ', Number(first), Number(last) + 1);
    text = characters.join('');
  }
  return bits ? text.replace(CHEER, (word, amount) => (/^cheer/i.test(word) || amount === bits ? '' : word)) : text;
}
