import type { WebSocket } from 'ws';
import type { ShowView, Update } from './view.js';

/** Changes that come faster than this travel together. */
const GATHER_MS = 20;

interface Screen {
  /** What this page gets besides the view. */
  ownPart(): Omit<Update, 'view'>;
  /** The last update has not yet left this process. */
  isBusy: boolean;
  isStale: boolean;
  /** As last sent. */
  roundFrames: Update['roundFrames'];
}

/**
 * Keeps each open page up to date. An update is the whole state, and none is queued behind another: a slow page skips
 * to the latest, and costs the others nothing.
 */
export class Screens {
  private readonly screens = new Map<WebSocket, Screen>();
  private timer: NodeJS.Timeout | undefined;
  private sentAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly view: () => ShowView) {}

  add(socket: WebSocket, ownPart: Screen['ownPart']): void {
    this.screens.set(socket, { ownPart, isBusy: false, isStale: true, roundFrames: undefined });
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
      view ??= this.view();
      const { roundFrames, ...own } = screen.ownPart();
      const update = JSON.stringify({
        view,
        roundFrames: roundFrames === screen.roundFrames ? undefined : roundFrames,
        ...own,
      });
      Object.assign(screen, { isBusy: true, isStale: false, roundFrames });
      socket.send(update, () => {
        screen.isBusy = false;
        if (screen.isStale) this.schedule();
      });
    }
  }
}
