import { FramePacker, type PackedElement, type PackedFrame } from '../drawing/frame-packing.js';
import { faultScene } from '../drawing/frames.js';
import { type Frame, USUAL_FRAME_MS } from '../drawing/scene.js';

/** The frames of one round, as a page is sent them. */
export interface RoundFrames {
  elements: PackedElement[];
  frames: PackedFrame[];
  /** How long they take at their own pace. */
  ms: number;
}

/** Plain JSON, whatever the game drew. It never throws: a drawing that fails becomes a picture that says so. */
export function roundFramesOf(draw: () => readonly Frame[]): RoundFrames {
  try {
    return packed(draw());
  } catch (error) {
    return packed([{ scene: faultScene(error) }]);
  }
}

function packed(drawn: readonly Frame[]): RoundFrames {
  const frames = drawn.map(({ scene, caption, ms }) => ({
    scene,
    caption: caption && String(caption),
    ms: ms === undefined ? ms : Math.max(0, Number(ms) || 0),
  }));
  const packer = new FramePacker();
  const ms = frames.reduce((sum, frame) => sum + (frame.ms ?? USUAL_FRAME_MS), 0);
  return JSON.parse(JSON.stringify({ frames: packer.pack(frames), elements: packer.elements, ms }));
}
