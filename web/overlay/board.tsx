import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Frame, USUAL_FRAME_MS } from '../../src/drawing/scene.js';
import type { ShowView } from '../../src/live/broadcast/view.js';
import type { RoundFrames } from '../../src/live/round-frames.js';
import { Stage } from '../stage/stage.js';
import { frameUnpacker } from '../stage/unpack-frames.js';

/** The round plays by the show's clock. A page that is reloaded, or is sent the round with a new name, goes on from there. */
export function Board({ roundFrames, view }: { roundFrames: RoundFrames; view: ShowView }): JSX.Element {
  const isPlaying = view.act === 'playing';
  const speed = isPlaying ? Math.max(1, roundFrames.ms / view.totalMs) : 1;
  const frames = useMemo(() => {
    const all = frameUnpacker(roundFrames.elements)(roundFrames.frames);
    return isPlaying ? framesAfter(all, (view.totalMs - view.leftMs) * speed) : all.slice(-1);
  }, [roundFrames, isPlaying]);
  return <Stage frames={frames} speed={speed} isPaused={view.isPaused && isPlaying} />;
}

function framesAfter(frames: readonly Frame[], elapsedMs: number): Frame[] {
  let end = 0;
  for (const [at, frame] of frames.entries()) {
    end += frame.ms ?? USUAL_FRAME_MS;
    if (end > elapsedMs) return [{ ...frame, ms: end - elapsedMs }, ...frames.slice(at + 1)];
  }
  return frames.slice(-1);
}
