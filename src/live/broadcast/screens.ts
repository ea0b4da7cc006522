import type { WebSocket } from 'ws';
import type { RoundFrames } from '../round-frames.js';
import type { HostView, ShowView } from './view.js';

/** Changes that come faster than this travel together. */
const GATHER_MS = 20;

type Role = 'overlay' | 'chat' | 'host';

interface Picture {
  view(): ShowView;
  roundFrames(): RoundFrames | null;
  host(): HostView;
}

interface Screen {
  role: Role;
  /** The last update has not yet left this process. */
  isBusy: boolean;
  isStale: boolean;
  roundFrames: RoundFrames | null | undefined;
}

/**
 * Keeps each open page up to date. An update is the whole state, and none is queued behind another: a slow page skips
 * to the latest, and costs the others nothing.
 */
export class Screens {
  private readonly screens = new Map<WebSocket, Screen>();
  private timer: NodeJS.Timeout | undefined;
  private sentAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly picture: Picture) {}

  add(socket: WebSocket, role: Role): void {
    this.screens.set(socket, { role, isBusy: false, isStale: true, roundFrames: undefined });
    socket.on('close', () => this.screens.delete(socket));
    this.schedule();
  }

  refresh(): void {
    for (const screen of this.screens.values()) screen.isStale = true;
    this.schedule();
  }

  private schedule(): void {
    this.timer ??= setTimeout(() => this.flush(), Math.max(0, this.sentAt + GATHER_MS - performance.now())).unref();
  }

  private flush(): void {
    this.timer = undefined;
    this.sentAt = performance.now();
    let view: ShowView | undefined;
    for (const [socket, screen] of this.screens) {
      if (screen.isBusy || !screen.isStale) continue;
      view ??= this.picture.view();
      const roundFrames = screen.role === 'overlay' ? this.picture.roundFrames() : undefined;
      const host = screen.role === 'host' ? this.picture.host() : undefined;
      const update = JSON.stringify({
        view,
        roundFrames: roundFrames === screen.roundFrames ? undefined : roundFrames,
        host,
      });
      Object.assign(screen, { isBusy: true, isStale: false, roundFrames });
      socket.send(update, () => {
        screen.isBusy = false;
        if (screen.isStale) this.schedule();
      });
    }
  }
}
