import { z } from 'zod';
import { failureCode } from './backoff.js';
import type { ChatMessage, Moderation } from './source.js';

const ANSWER_MS = 15_000;
const MOST_RESULTS = '2000';
const LATEST_VIDEOS = '50';

export interface YouTubeAccess {
  url: string;
  key: string;
}

/** A call that failed. `reason` is YouTube's word for why, or ours when it gave none. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    /** Safe to show: a status or a system's code. */
    readonly summary: string = reason,
  ) {
    super(summary);
  }
}

const failure = z.object({
  error: z.object({
    errors: z.array(z.object({ reason: z.string() })).catch([]),
    details: z.array(z.object({ reason: z.string().optional() })).catch([]),
  }),
});
const videos = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      liveStreamingDetails: z
        .object({ activeLiveChatId: z.string(), actualStartTime: z.string(), actualEndTime: z.string() })
        .partial()
        .optional(),
    }),
  ),
});
const channels = z.object({
  items: z
    .array(z.object({ contentDetails: z.object({ relatedPlaylists: z.object({ uploads: z.string() }) }) }))
    .default([]),
});
const playlist = z.object({ items: z.array(z.object({ contentDetails: z.object({ videoId: z.string() }) })) });
const page = z.object({
  nextPageToken: z.string().optional(),
  pollingIntervalMillis: z.number().optional(),
  items: z.array(z.unknown()).default([]),
});
const item = z.object({
  id: z.string(),
  snippet: z.object({
    type: z.string(),
    publishedAt: z.string().default(''),
    textMessageDetails: z.object({ messageText: z.string() }).optional(),
    superChatDetails: z.object({ userComment: z.string().optional() }).optional(),
    messageDeletedDetails: z.object({ deletedMessageId: z.string() }).optional(),
    userBannedDetails: z.object({ bannedUserDetails: z.object({ channelId: z.string() }) }).optional(),
  }),
  authorDetails: z
    .object({
      channelId: z.string(),
      displayName: z.string().default(''),
      isChatOwner: z.boolean().optional(),
      isChatModerator: z.boolean().optional(),
    })
    .optional(),
});

interface ChatPage {
  events: (ChatMessage | Moderation)[];
  next: string | undefined;
  waitMs: number | undefined;
  isLast: boolean;
}

/** One video, or whichever stream a channel has on air. `channel` is a query for the list of channels. */
export type YouTubeStream = { video: string } | { channel: { forHandle: string } | { id: string } };

export interface LiveChat {
  video: string;
  id: string;
}

export async function findChat(access: YouTubeAccess, stream: YouTubeStream, signal: AbortSignal): Promise<LiveChat> {
  const ids = 'video' in stream ? [stream.video] : await latestVideos(access, stream.channel, signal);
  const { items } = (await call(access, 'videos', { part: 'liveStreamingDetails', id: ids.join() }, videos, signal))
    .body;
  // A stream that is only scheduled has a chat too. It is read only if it was asked for by its id.
  for (const { id, liveStreamingDetails: live } of items) {
    if (live?.activeLiveChatId && !live.actualEndTime && ('video' in stream || live.actualStartTime))
      return { video: id, id: live.activeLiveChatId };
  }
  if ('channel' in stream) throw new Refusal('channelNotLive');
  if (items.length === 0) throw new Refusal('videoNotFound');
  const live = items[0].liveStreamingDetails;
  throw new Refusal(live && !live.actualEndTime ? 'videoNotLive' : 'videoFinished');
}

/** These two calls cost a unit each. A search for live videos would cost 100. */
async function latestVideos(
  access: YouTubeAccess,
  channel: Record<string, string>,
  signal: AbortSignal,
): Promise<string[]> {
  const [found] = (await call(access, 'channels', { part: 'contentDetails', ...channel }, channels, signal)).body.items;
  if (!found) throw new Refusal('channelNotFound');
  const query = {
    part: 'contentDetails',
    playlistId: found.contentDetails.relatedPlaylists.uploads,
    maxResults: LATEST_VIDEOS,
  };
  const { items } = (await call(access, 'playlistItems', query, playlist, signal)).body;
  if (items.length === 0) throw new Refusal('channelNotLive');
  return items.map(({ contentDetails }) => contentDetails.videoId);
}

export async function readPage(
  access: YouTubeAccess,
  liveChatId: string,
  pageToken: string | undefined,
  signal: AbortSignal,
): Promise<ChatPage> {
  const query = {
    liveChatId,
    part: 'id,snippet,authorDetails',
    maxResults: MOST_RESULTS,
    ...(pageToken && { pageToken }),
  };
  const { body, sentAt } = await call(access, 'liveChat/messages', query, page, signal);
  const items = body.items.flatMap((each) => item.safeParse(each).data ?? []);
  return {
    events: items.flatMap((each) => chatEventOf(each, sentAt) ?? []),
    next: body.nextPageToken,
    waitMs: body.pollingIntervalMillis,
    isLast: items.some(({ snippet }) => snippet.type === 'chatEndedEvent'),
  };
}

function chatEventOf(
  { id, snippet, authorDetails: author }: z.infer<typeof item>,
  sentAt: number,
): ChatMessage | Moderation | undefined {
  const { type, messageDeletedDetails, userBannedDetails } = snippet;
  if (type === 'tombstone') return { kind: 'deleted', id };
  if (messageDeletedDetails) return { kind: 'deleted', id: messageDeletedDetails.deletedMessageId };
  if (userBannedDetails) return { kind: 'banned', person: userBannedDetails.bannedUserDetails.channelId };
  const text = snippet.textMessageDetails?.messageText ?? snippet.superChatDetails?.userComment;
  if (text === undefined || !author) return undefined;
  // Both times are YouTube's, so a wrong clock on this machine cannot make messages late.
  const ageMs = Math.max(0, sentAt - Date.parse(snippet.publishedAt)) || 0;
  const isModerator = author.isChatOwner || author.isChatModerator;
  return { kind: 'message', id, person: author.channelId, name: author.displayName, text, ageMs, isModerator };
}

async function call<T>(
  { url, key }: YouTubeAccess,
  path: string,
  query: Record<string, string>,
  shape: z.ZodType<T>,
  signal: AbortSignal,
): Promise<{ body: T; sentAt: number }> {
  // Not AbortSignal.any, which leaks on a signal that lasts for hours.
  const request = new AbortController();
  const giveUp = (): void => request.abort();
  const timer = setTimeout(giveUp, ANSWER_MS);
  signal.addEventListener('abort', giveUp);
  try {
    // The key goes in a header, since addresses end up in logs.
    const response = await fetch(`${url.replace(/\/$/, '')}/${path}?${new URLSearchParams(query)}`, {
      headers: { 'X-Goog-Api-Key': key },
      redirect: 'error',
      signal: request.signal,
    });
    const answer: unknown = await response.json().catch(() => undefined);
    if (!response.ok) throw new Refusal(reasonIn(answer), `HTTP ${response.status}`);
    const { data } = shape.safeParse(answer);
    if (data === undefined) throw new Refusal('malformed', 'a malformed answer');
    return { body: data, sentAt: Date.parse(response.headers.get('date') ?? '') };
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('unreachable', failureCode(error));
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', giveUp);
  }
}

function reasonIn(answer: unknown): string {
  const error = failure.safeParse(answer).data?.error;
  // A bad key is only a `badRequest`, until the details are read.
  if (error?.details.some(({ reason }) => reason?.startsWith('API_KEY_'))) return 'keyInvalid';
  return error?.errors[0]?.reason ?? 'unknown';
}
