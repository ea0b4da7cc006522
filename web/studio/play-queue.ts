import type { Frame } from '../../src/drawing/scene.js';
import type { PlayStage, ShownGame } from '../../src/live/studio/play-session.js';
import { frameUnpacker } from '../stage/unpack-frames.js';

/** A step with its frames unpacked and paced. */
export type QueuedPlay = ShownGame & { frames: Frame[] };

/** Lets the eye follow a game whose agents answer at once. */
const PAUSE_MS = 450;

/** The server runs ahead of the animation, so what it shows is queued. `isRejoining` is for a page just loaded. */
export function queued(plays: readonly QueuedPlay[], play: ShownGame | null, isRejoining: boolean): QueuedPlay[] {
  if (!play) return [];
  const last = plays.at(-1);
  // The stage starts over for another list of frames, so a step that is told again keeps its own.
  if (last?.step === play.step) return [...plays.slice(0, -1), { ...play, frames: last.frames }];
  const isSeen = isRejoining || (last?.turns === play.turns && last.stage !== 'covered');
  const frames = frameUnpacker(play.roundFrames.elements)(play.roundFrames.frames);
  const paced = { ...play, frames: isSeen ? stillOf(frames) : withPause(frames, play.stage) };
  // What is still queued when the view is hidden would show its secrets to the next person.
  return last?.firstStep === play.firstStep && play.stage !== 'covered' ? [...plays, paced] : [paced];
}

/** The step as it stood before its round, so that nothing on the page tells what the frames have yet to show. */
export function beforeRound(play: QueuedPlay): QueuedPlay {
  const { turns = -1, gameTurn } = play.earlier ?? {};
  return { ...play, gameTurn, next: undefined, log: play.log.filter(({ turn }) => turn <= turns) };
}

function stillOf(frames: readonly Frame[]): Frame[] {
  return frames.slice(-1).map((frame) => ({ ...frame, ms: 0 }));
}

function withPause(frames: readonly Frame[], stage: PlayStage): Frame[] {
  return frames.map((frame, at) =>
    stage === 'watching' && at === frames.length - 1 ? { ms: PAUSE_MS, ...frame } : frame,
  );
}
