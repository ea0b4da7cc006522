import { useEffect, useReducer, useState } from 'preact/hooks';
import { messageOf } from '../../src/engine/errors.js';
import type { Args, RequestName, RequestResult } from '../../src/live/studio/requests.js';
import type { Message } from '../../src/live/studio/site.js';
import type { StudioState } from '../../src/live/studio/studio.js';
import { type QueuedPlay, queued } from './play-queue.js';

export interface ClientState extends Partial<Omit<StudioState, 'play'>> {
  /** What the game in progress has shown that this page has yet to play, and last of all where it stands. */
  plays: QueuedPlay[];
  /** The latest step that this page has played. */
  playedStep: number;
  /** When the last of `plays` came, by `Date.now`. */
  heardAt: number;
  isCut?: boolean;
}

type StateChange = Partial<StudioState & Pick<ClientState, 'playedStep' | 'isCut'>>;

/** As the server's own limit. A longer message would close the socket. */
const MOST_BYTES = 50 * 1024 * 1024;
const CUT = 'The studio has stopped. Start it again, and reload this page.';

const awaited = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
let socket: WebSocket | undefined;
let requests = 0;

export function ask<Name extends RequestName>(name: Name, args: Args<Name>): Promise<RequestResult<Name>> {
  return new Promise<unknown>((resolve, reject) => {
    const id = ++requests;
    const message = new Blob([JSON.stringify({ id, name, args })]);
    if (socket?.readyState !== WebSocket.OPEN) throw new Error(CUT);
    if (message.size > MOST_BYTES) throw new Error('That is more than the studio takes at once, which is 50 MB.');
    awaited.set(id, { resolve, reject });
    socket.send(message);
  }) as Promise<RequestResult<Name>>;
}

/** Connects to the server, and gives what it has said. */
export function useStudio(): [client: ClientState, markPlayed: (step: number) => void] {
  const [client, hear] = useReducer(withChange, { plays: [], playedStep: 0, heardAt: 0 });
  useEffect(() => {
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      if ('news' in message) return hear(message.news);
      if (message.fault === undefined) awaited.get(message.id)?.resolve(message.result);
      else awaited.get(message.id)?.reject(new Error(message.fault));
      awaited.delete(message.id);
    };
    socket.onclose = () => {
      hear({ isCut: true });
      for (const { reject } of awaited.values()) reject(new Error(CUT));
    };
  }, []);
  return [client, (playedStep) => hear({ playedStep })];
}

function withChange(client: ClientState, { play, ...change }: StateChange): ClientState {
  const next = { ...client, ...change, ...(play && { heardAt: Date.now() }) };
  const plays = play === undefined ? client.plays : queued(client.plays, play, client.code === undefined);
  return { ...next, plays: plays.filter(({ step }, at) => step > next.playedStep || at === plays.length - 1) };
}

interface Asked<T> {
  /** That of the earlier request, until the latest is answered. */
  answer?: T;
  fault?: string;
}

/** Asks, and asks again whenever the arguments or `version` change. */
export function useAnswer<Name extends RequestName>(
  name: Name,
  args: Args<Name>,
  version: unknown,
): Asked<RequestResult<Name>> {
  const [asked, setAsked] = useState<Asked<RequestResult<Name>>>({});
  useEffect(() => {
    let isLatest = true;
    ask(name, args).then(
      (answer) => isLatest && setAsked({ answer }),
      (error) => isLatest && setAsked(({ answer }) => ({ answer, fault: messageOf(error) })),
    );
    return () => {
      isLatest = false;
    };
  }, [name, JSON.stringify(args), version]);
  return asked;
}

/** For what a click sets off: `attempt` runs it, and `fault` is why the last one failed. */
export function useAttempt(): [attempt: (work: () => Promise<unknown>) => void, fault: string | undefined] {
  const [fault, setFault] = useState<string | undefined>(undefined);
  function attempt(work: () => Promise<unknown>): void {
    setFault(undefined);
    work().catch((error) => setFault(messageOf(error)));
  }
  return [attempt, fault];
}
