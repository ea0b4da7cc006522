import { InputError } from '../../engine/errors.js';
import type { ChatSource } from './source.js';
import { twitchChat } from './twitch.js';
import { youtubeChat } from './youtube.js';

const TWITCH_URL = 'wss://irc-ws.chat.twitch.tv:443';

export interface ServiceOptions {
  twitch?: string;
  youtube?: string;
  reply?: boolean;
}

/** The outside chats that were asked for. Keys come only from the environment, where no shell history keeps them. */
export function serviceChats({ twitch, youtube, reply }: ServiceOptions, env: NodeJS.ProcessEnv): ChatSource[] {
  const sources: ChatSource[] = [];
  if (reply && (twitch === undefined || !env.TWITCH_TOKEN))
    throw new InputError(
      '--reply needs --twitch, and a token with the scopes chat:read and chat:edit in TWITCH_TOKEN.',
    );
  if (twitch !== undefined) {
    const url = address(env, 'PLAYPROOF_TWITCH_URL', TWITCH_URL, /^wss?:\/\/[^#]+$/);
    sources.push(
      twitchChat({
        channel: twitch,
        url,
        loginUrl: url === TWITCH_URL ? 'https://id.twitch.tv/oauth2' : undefined,
        reply,
        token: env.TWITCH_TOKEN,
        login: env.TWITCH_LOGIN,
        refreshToken: env.TWITCH_REFRESH_TOKEN,
        clientId: env.TWITCH_CLIENT_ID,
        clientSecret: env.TWITCH_CLIENT_SECRET,
      }),
    );
  }
  if (youtube !== undefined) {
    const url = address(env, 'PLAYPROOF_YOUTUBE_URL', 'https://www.googleapis.com/youtube/v3', /^https?:\/\//);
    sources.push(youtubeChat({ stream: youtube, url, key: env.YOUTUBE_API_KEY }));
  }
  return sources;
}

function address(env: NodeJS.ProcessEnv, setting: string, usual: string, form: RegExp): string {
  const url = env[setting] ?? usual;
  if (form.test(url) && URL.canParse(url)) return url;
  throw new InputError(`${setting} must be an address such as ${usual}. Fix it, or unset it.`);
}
