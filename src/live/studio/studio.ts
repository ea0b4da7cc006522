import { resolve } from 'node:path';
import type { Film } from '../../drawing/film.js';
import { InputError } from '../../engine/errors.js';
import { callOf } from '../../report/call.js';
import type { Plan } from './jobs.js';
import { type Entry, Library, type Pair } from './library.js';
import type { Outline, Subject } from './outline.js';
import { Playtest, type PlaytestState } from './playtest.js';
import type { Args } from './requests.js';
import { optionsOf, type Preview, type Setup } from './setup.js';
import { SHELF_FOLDER, Shelf } from './shelf.js';
import { type Host, type Play, Sitting } from './sitting.js';
import { type Edition, Workbench } from './workbench.js';

/** What every page is told, whole when it connects and then part by part. */
export interface StudioState {
  edition: Edition;
  play: Play | null;
  playtest: PlaytestState | null;
  /** Goes up whenever the shelf changes. */
  shelf: number;
}

/** One game's studio. Each request of a page is the method of the same name. */
export class Studio {
  private readonly bench: Workbench;
  private readonly shelf = new Shelf(resolve(SHELF_FOLDER));
  private readonly library: Library;
  private edition: Edition | undefined;
  private sitting: Sitting | undefined;
  private lastPlaytest: Playtest | undefined;
  private shelfChanges = 0;

  constructor(
    private readonly subject: Subject,
    private readonly timeout: number,
    private readonly tell: (news: Partial<StudioState>) => void,
  ) {
    this.bench = new Workbench(subject, timeout, {
      onUnload: () => this.sitting?.close(),
      onEdition: (edition) => this.adopt(edition),
    });
    this.library = new Library(this.shelf, this.bench.run);
  }

  /** Rejects if the game does not load, or the command's options do not fit it. */
  async load(): Promise<void> {
    await this.bench.open();
    await this.bench.run('check', this.outline.setup);
  }

  get state(): StudioState {
    const [play, playtest] = [this.sitting?.play ?? null, this.lastPlaytest?.state ?? null];
    return { edition: this.edition as Edition, play, playtest, shelf: this.shelfChanges };
  }

  get outline(): Outline {
    return this.state.edition.outline;
  }

  /** The last playtest's HTML report, if it has finished. */
  get report(): string | undefined {
    return this.lastPlaytest?.html;
  }

  preview({ setup }: Args<'preview'>): Promise<Preview> {
    return this.bench.run('preview', this.checked(setup));
  }

  start({ setup }: Args<'start'>): Promise<void> {
    return this.seat({ seats: setup.seats, setup: this.checked(setup) });
  }

  async takeOver({ id, rounds, seats }: Args<'takeOver'>): Promise<void> {
    const { replay } = await this.shelf.get(id);
    return this.seat({ seats, from: { replay, rounds } }, id);
  }

  choose({ step, index }: Args<'choose'>): void {
    this.sitting?.choose(step, index);
  }

  ready({ step }: Args<'ready'>): void {
    this.sitting?.ready(step);
  }

  handOver({ step }: Args<'handOver'>): void {
    this.sitting?.handOver(step);
  }

  entries(): Promise<Entry[]> {
    return this.library.entries(this.outline.name);
  }

  film({ id, seat }: Args<'film'>): Promise<Film> {
    return this.library.film(id, seat);
  }

  pair({ first, second }: Args<'pair'>): Promise<Pair> {
    return this.library.pair(first, second);
  }

  open({ name, text }: Args<'open'>): Promise<string> {
    return this.shelving(this.library.open(this.outline.name, name, text));
  }

  rate({ id, rating }: Args<'rate'>): Promise<void> {
    return this.shelving(this.shelf.rate(id, rating));
  }

  playtest({ setup, games }: Args<'playtest'>): void {
    const { game, rules } = this.subject;
    const options = { rules, ...optionsOf(this.checked(setup)), games, timeout: this.timeout };
    const set = Object.entries(setup.set).map(([key, value]) => `${key}=${value}`);
    const command = callOf('run', [game], { ...options, set, stack: options.stack && setup.with.join(',') });
    const onChange = (): void => this.tell({ playtest: this.state.playtest });
    void this.cancel();
    this.lastPlaytest = new Playtest({ game, options, command }, onChange);
    onChange();
  }

  async cancel(): Promise<void> {
    await this.lastPlaytest?.cancel();
  }

  async close(): Promise<void> {
    this.sitting?.close();
    await Promise.all([this.bench.close(), this.cancel()]);
  }

  private async seat(plan: Plan, original?: string): Promise<void> {
    this.leave();
    const sitting = new Sitting(this.host(), plan, original);
    this.sitting = sitting;
    await sitting.begin().catch((error) => {
      if (this.sitting === sitting) this.leave();
      throw error;
    });
  }

  private leave(): void {
    this.sitting?.close();
    if (this.sitting?.isThinking) this.bench.restart();
    this.sitting = undefined;
    this.tell({ play: null });
  }

  private host(): Host {
    return {
      run: this.bench.lend(),
      keep: (replay) => this.shelving(this.shelf.add(replay)),
      onChange: () => this.tell({ play: this.state.play }),
    };
  }

  private adopt(edition: Edition): void {
    this.edition = edition;
    this.library.forgetScores();
    this.sitting?.close();
    if (!edition.fault) this.sitting = this.sitting?.resumedBy(this.host());
    this.tell({ edition, play: this.state.play });
  }

  private async shelving<T>(change: Promise<T>): Promise<T> {
    const result = await change;
    this.tell({ shelf: ++this.shelfChanges });
    return result;
  }

  /** `@FILE` would have the server read a file, so a page may only repeat one that the command named. */
  private checked(setup: Setup): Setup {
    const named = this.outline.setup.set;
    const key = Object.keys(setup.set).find((each) => setup.set[each][0] === '@' && setup.set[each] !== named[each]);
    if (key === undefined) return setup;
    throw new InputError(`The rule "${key}" cannot start with @ here. Give it to the command, as --set ${key}=@FILE.`);
  }
}
