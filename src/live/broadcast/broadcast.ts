import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { WebSocket } from 'ws';
import { learnersOf } from '../../agents/learner-names.js';
import { InputError } from '../../engine/errors.js';
import { crashText } from '../../input/game-stack.js';
import type { GameSource, LoadedGame } from '../../input/load-game.js';
import { changeRules, openRulebook, type RuleOptions, scenarioOf } from '../../input/rules/rule-options.js';
import { openRunner } from '../../runner/open-runner.js';
import { loadWatched } from '../../runner/trial-load.js';
import { ChatFeed } from '../chat/feed.js';
import { LocalChat } from '../chat/local.js';
import type { ChatSource } from '../chat/source.js';
import { type Clock, SYSTEM_CLOCK } from '../countdown.js';
import { fileStemOf } from '../file-stem.js';
import { LiveLearners } from '../live-learners.js';
import { type Address, onJson, serve } from '../server.js';
import { Announcer } from './announcements.js';
import { ChatCommands } from './chat-commands.js';
import { Guest } from './guest.js';
import { Hosting, isToken } from './hosting.js';
import { overlayFile } from './overlay-file.js';
import { Replies } from './replies.js';
import { SaveFolder } from './save-folder.js';
import { Screens } from './screens.js';
import { type ShowOptions, type ShowSettings, showSettings } from './settings.js';
import { Show, type ShowServices } from './show.js';
import { viewOf } from './show-view.js';
import type { ShowView } from './view.js';

const MOST_NOTES = 20;
/** The code with which a socket is closed for a wrong token. */
const POLICY_VIOLATION = 1008;
const PAGES = {
  '/': { name: 'overlay', title: 'Playproof overlay', allowsOwnStyles: true },
  '/chat': { name: 'chat', title: 'Playproof chat' },
  '/host': { name: 'host', title: 'Playproof host' },
};

export interface BroadcastOptions extends ShowOptions, RuleOptions, Address {
  /** The folder for the show and its replays. */
  folder?: string;
  /** Besides the chat page. */
  sources?: readonly ChatSource[];
  /** For the host's page. Fresh unless given. */
  token?: string;
  clock?: Clock;
  /** Gets what the host should know, a line or a few at a time. */
  log?(text: string): void;
}

interface Broadcast {
  url: string;
  token: string;
  folder: string;
  /** A page for OBS that waits for the overlay. */
  overlayFile: string;
  show: Show;
  view(): ShowView;
  close(): Promise<void>;
}

/** Puts a game on air: a new show, or the one that its folder holds. */
export async function openBroadcast(source: GameSource, options: BroadcastOptions): Promise<Broadcast> {
  const loaded = await loadWatched(source, options.timeout);
  const scenario = scenarioOf(await changeRules(await openRulebook(loaded), options), options.players);
  const settings = showSettings(scenario, options, options.sources ?? []);
  const folder = new SaveFolder(options.folder ?? join('.playproof', 'broadcast', fileStemOf(scenario.game.name)));
  try {
    const learners = await trainBots(loaded, settings, options);
    return await goOnAir(loaded, { ...settings, learners }, folder, options);
  } catch (error) {
    folder.close();
    throw error;
  }
}

/** In a worker, where a game that hangs can be stopped. */
async function trainBots(
  loaded: LoadedGame,
  settings: ShowSettings,
  { log }: BroadcastOptions,
): Promise<LiveLearners | undefined> {
  const { scenario, bots, timeoutSeconds: timeout } = settings;
  if (learnersOf(scenario.game, bots).length === 0) return undefined;
  const runner = await openRunner(loaded, { threads: 1, timeout });
  const learners = new LiveLearners(loaded, scenario, (order) => runner.train(order));
  try {
    for (let done = await learners.step(bots); done !== undefined; done = await learners.step(bots))
      if (done < 1) log?.(`Training the learner, once for these rules: ${Math.floor(done * 100)}%.`);
    return learners;
  } finally {
    await runner.close();
  }
}

async function goOnAir(
  loaded: LoadedGame,
  settings: ShowSettings,
  folder: SaveFolder,
  options: BroadcastOptions,
): Promise<Broadcast> {
  const token = options.token ?? randomBytes(18).toString('base64url');
  const notes: string[] = [];
  const { sources = [], clock = SYSTEM_CLOCK } = options;
  const view = (): ShowView => viewOf(show, replies);
  const screens = new Screens(view);
  const replies = new Replies(sources, clock, () => screens.refresh());

  function note(text: string): void {
    if (text === notes[0]) return;
    notes.unshift(text);
    notes.splice(MOST_NOTES);
    options.log?.(text);
    screens.refresh();
  }

  const show = await resumeShow(loaded, settings, folder, {
    clock,
    folder,
    onChange: () => screens.refresh(),
    onNewAct: () => announcer.announceAct(),
    onTrouble: note,
    onGameOver({ number, replay, fault }) {
      commands.noteResults();
      const news = fault ? `broke down: ${crashText(fault.error, loaded.bundle)}\n` : 'is over. ';
      note(
        `Game ${number} ${news}${replay ? `Its replay is ${join(folder.path, replay)}` : 'It could not be set up.'}`,
      );
    },
  });
  const announcer: Announcer = new Announcer(show, sources);
  const hosting = new Hosting(show, replies);
  const commands: ChatCommands = new ChatCommands(show, hosting, replies);
  const local = new LocalChat();
  const feed = new ChatFeed({
    hear: (message) => commands.hear(message),
    moderate: (moderation, source) => commands.moderate(moderation, source),
    onConnection(connection) {
      const { name, state, detail } = connection;
      show.noteConnection(connection);
      if (name !== local.name && state !== 'connecting') note(`${name}: ${state}. ${detail}`);
    },
  });

  function onSocket(socket: WebSocket, { searchParams }: URL): void {
    const role = searchParams.get('role');
    const obey = (run: (sent: unknown) => unknown): void =>
      onJson(socket, (sent) => {
        run(sent);
        screens.refresh();
      });
    if (role === 'chat') {
      const guest = new Guest(show, commands, local);
      screens.add(socket, () => ({ guest: guest.view() }));
      obey((sent) => guest.hear(sent));
    } else if (role !== 'host') screens.add(socket, () => ({ roundFrames: show.current?.roundFrames ?? null }));
    else if (isToken(searchParams.get('token') ?? '', token)) {
      screens.add(socket, () => ({ host: hosting.view(feed.connections, notes) }));
      obey((sent) => hosting.run(sent));
    } else socket.close(POLICY_VIOLATION, 'Wrong token');
  }

  const server = await serve({ pages: PAGES, onSocket }, options);
  const overlayPath = folder.writeOverlayFile(overlayFile(server.url));
  for (const text of openingNotes(show, options)) note(text);
  show.start();
  const stop = new AbortController();
  const listening = feed.listen([local, ...sources], stop.signal);

  async function close(): Promise<void> {
    stop.abort();
    await Promise.all([listening, server.close()]);
    show.stop();
    folder.close();
  }
  return { url: server.url, token, folder: folder.path, overlayFile: overlayPath, show, view, close };
}

function openingNotes({ current, number, isPaused, settings }: Show, { delay }: BroadcastOptions): string[] {
  const { mode, scenario, lagMs } = settings;
  return [
    current && `Going on with game ${number}, from round ${current.live.match.round}.`,
    isPaused && "The show is still paused. Press Resume on the host's page.",
    mode === 'seats' &&
      scenario.game.view &&
      "This game has secrets. In seats mode nobody sees their own hand, and everyone sees each person's legal moves.",
    delay === undefined &&
      lagMs > 0 &&
      `Each window stays open ${lagMs / 1000} s longer, for viewers who see the stream late. Give your stream's real delay with --delay.`,
  ].filter((text) => typeof text === 'string');
}

async function resumeShow(
  loaded: LoadedGame,
  settings: ShowSettings,
  folder: SaveFolder,
  services: ShowServices,
): Promise<Show> {
  const saved = await folder.read(loaded.game.name);
  try {
    return new Show(settings, services, saved);
  } catch (error) {
    const why =
      error instanceof InputError ? error.message.split('. ')[0] : `It throws: ${crashText(error, loaded.bundle)}`;
    throw folder.unusable(`The game has changed since. ${why}.`);
  }
}
