import { useEffect, useRef, useState } from 'preact/hooks';
import type { Update } from '../../src/live/broadcast/view.js';

const RETRY_MS = 1_000;
const WRONG_TOKEN = 1008;

interface Connection<Message> {
  /** The latest of each part, and when it came. It stays on screen while the show is away. */
  update: (Update & { at: number }) | undefined;
  state: 'connecting' | 'open' | 'refused';
  send(message: Message): void;
}

/** Follows the show, and finds it again after a restart. */
export function useConnection<Message = never>(query: Record<string, string>): Connection<Message> {
  const [update, setUpdate] = useState<Connection<Message>['update']>(undefined);
  const [state, setState] = useState<Connection<Message>['state']>('connecting');
  const socket = useRef<WebSocket | undefined>(undefined);
  const url = `ws://${location.host}/socket?${new URLSearchParams(query)}`;

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function connect(): void {
      socket.current = new WebSocket(url);
      socket.current.onmessage = ({ data }) => {
        setUpdate((before) => ({ ...before, ...JSON.parse(data), at: performance.now() }));
        setState('open');
      };
      socket.current.onclose = ({ code }) => {
        setState(code === WRONG_TOKEN ? 'refused' : 'connecting');
        if (code !== WRONG_TOKEN) timer = setTimeout(connect, RETRY_MS);
      };
    }
    connect();
    return () => {
      clearTimeout(timer);
      if (socket.current) socket.current.onclose = null;
      socket.current?.close();
    };
  }, [url]);

  function send(message: Message): void {
    if (socket.current?.readyState === WebSocket.OPEN) socket.current.send(JSON.stringify(message));
  }
  return { update, state, send };
}
