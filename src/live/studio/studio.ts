import { resolve } from 'node:path';
import { InputError } from '../../engine/errors.js';
import { callOf } from '../../report/call.js';
import { usualStore } from '../../store/location.js';
import { GameReloader, type LoadedCode } from './game-reloader.js';
import type { GameStart } from './jobs.js';
import type { Outline, StudioGame } from './outline.js';
import { PlaySession, type SessionHost, type ShownGame } from './play-session.js';
import { Playtest, type PlaytestState } from './playtest.js';
import type { PlaytestKind } from './playtest-tasks.js';
import { ReplayBrowser } from './replay-browser.js';
import { REPLAY_FOLDER, ReplayStore } from './replay-store.js';
import { optionsOf, type Setup } from './setup.js';

/** What every page is told, whole when it connects and then part by part. */
export interface StudioState {
  code: LoadedCode;
  play: ShownGame | null;
  playtest: PlaytestState | null;
  /** Goes up whenever the replay store changes. */
  replays: number;
}

/** One game's studio. requests.ts has what pages may ask of it. */
export class Studio {
  readonly reloader: GameReloader;
  readonly replays = new ReplayStore(resolve(REPLAY_FOLDER), () => this.tell({ replays: ++this.replayChanges }));
  readonly browser: ReplayBrowser;
  private code: LoadedCode | undefined;
  session: PlaySession | undefined;
  private lastPlaytest: Playtest | undefined;
  private replayChanges = 0;

  constructor(
    private readonly target: StudioGame,
    private readonly timeout: number,
    private readonly tell: (news: Partial<StudioState>) => void,
  ) {
    this.reloader = new GameReloader(target, timeout, {
      onUnload: () => this.session?.close(),
      onLoad: (code) => this.adopt(code),
    });
    this.browser = new ReplayBrowser(this.replays, this.reloader.run);
  }

  /** Rejects if the game does not load, or the command's options do not fit it. */
  async load(): Promise<void> {
    await this.reloader.open();
    await this.reloader.run('check', this.outline.setup);
  }

  get state(): StudioState {
    const [play, playtest] = [this.session?.play ?? null, this.lastPlaytest?.state ?? null];
    return { code: this.code as LoadedCode, play, playtest, replays: this.replayChanges };
  }

  get outline(): Outline {
    return this.state.code.outline;
  }

  /** The last playtest's HTML report, if it has finished. */
  get report(): string | undefined {
    return this.lastPlaytest?.html;
  }

  playtest({ setup, games, kind = 'run' }: { setup: Setup; games?: number; kind?: PlaytestKind }): void {
    const { game, rules } = this.target;
    const { stack, ...others } = { rules, ...optionsOf(this.checked(setup)), games, timeout: this.timeout };
    // Only `run` plays a stack at its depth. For `balance` the modifiers are simply in force.
    const options = kind === 'run' || !stack ? { ...others, ...(stack && { stack }) } : { ...others, with: stack };
    const set = Object.entries(setup.set).map(([key, value]) => `${key}=${value}`);
    const command = callOf(kind, [game], {
      ...options,
      set,
      ...('stack' in options && { stack: setup.with.join(',') }),
    });
    const onChange = (): void => this.tell({ playtest: this.state.playtest });
    void this.cancel();
    const order = { kind, game, options: { ...options, store: usualStore() }, command };
    this.lastPlaytest = new Playtest(order, { kind, command, setup, code: this.state.code.number }, onChange);
    onChange();
  }

  async cancel(): Promise<void> {
    await this.lastPlaytest?.cancel();
  }

  async close(): Promise<void> {
    this.session?.close();
    await Promise.all([this.reloader.close(), this.cancel()]);
  }

  async seat(start: GameStart, original?: string): Promise<void> {
    this.leave();
    const session = new PlaySession(this.host(), start, original);
    this.session = session;
    await session.begin().catch((error) => {
      if (this.session === session) this.leave();
      throw error;
    });
  }

  private leave(): void {
    this.session?.close();
    if (this.session?.isThinking) this.reloader.restart();
    this.session = undefined;
    this.tell({ play: null });
  }

  private host(): SessionHost {
    return {
      run: this.reloader.lend(),
      keep: (replay) => this.replays.add(replay),
      onChange: () => this.tell({ play: this.state.play }),
    };
  }

  private adopt(code: LoadedCode): void {
    this.code = code;
    this.browser.forget();
    this.session?.close();
    if (!code.fault) this.session = this.session?.resumedBy(this.host());
    this.tell({ code, play: this.state.play });
  }

  /** `@FILE` would have the server read a file, so a page may only repeat one that the command named. */
  checked(setup: Setup): Setup {
    const named = this.outline.setup.set;
    const key = Object.keys(setup.set).find((each) => setup.set[each][0] === '@' && setup.set[each] !== named[each]);
    if (key === undefined) return setup;
    throw new InputError(`The rule "${key}" cannot start with @ here. Give it to the command, as --set ${key}=@FILE.`);
  }
}
