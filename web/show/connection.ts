import ReconnectingWebSocket, { type Options } from 'partysocket/ws';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Update } from '../../src/live/broadcast/view.js';

const WRONG_TOKEN = 1008;
const OPTIONS: Options = {
  minReconnectionDelay: 1_000,
  maxReconnectionDelay: 1_000,
  // A click made while the show is away must not act later.
  maxEnqueuedMessages: 0,
  shouldReconnectOnClose: ({ code }) => code !== WRONG_TOKEN,
};

interface ShowConnection<Message> {
  /** The latest of each part, and when it came. It stays on screen while the show is away. */
  update: (Update & { at: number }) | undefined;
  state: 'connecting' | 'open' | 'refused';
  send(message: Message): void;
}

/** Follows the show, and finds it again after a restart. */
export function useConnection<Message = never>(query: Record<string, string>): ShowConnection<Message> {
  const [update, setUpdate] = useState<ShowConnection<Message>['update']>(undefined);
  const [state, setState] = useState<ShowConnection<Message>['state']>('connecting');
  const socket = useRef<ReconnectingWebSocket | undefined>(undefined);
  const url = `ws://${location.host}/socket?${new URLSearchParams(query)}`;

  useEffect(() => {
    const link = new ReconnectingWebSocket(url, undefined, OPTIONS);
    socket.current = link;
    link.onmessage = ({ data }) => {
      setUpdate((before) => ({ ...before, ...JSON.parse(data), at: performance.now() }));
      setState('open');
    };
    link.onclose = ({ code }) => setState(code === WRONG_TOKEN ? 'refused' : 'connecting');
    return () => link.close();
  }, [url]);

  return { update, state, send: (message) => socket.current?.send(JSON.stringify(message)) };
}
