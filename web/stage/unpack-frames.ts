import type { PackedElement, PackedFrame } from '../../src/drawing/frame-packing.js';
import type { Frame, Scene } from '../../src/drawing/scene.js';

/** Returns what unpacks frames. Equal subtrees come out as one object, which lets a page skip them as it redraws. */
export function frameUnpacker(elements: readonly PackedElement[]): (frames: readonly PackedFrame[]) => Frame[] {
  const scenes: Scene[] = [];
  function sceneAt(index: number): Scene {
    if (!scenes[index]) {
      const [tag, props, ...children] = elements[index];
      scenes[index] = { tag, props, children: children.map((at) => (typeof at === 'string' ? at : sceneAt(at))) };
    }
    return scenes[index];
  }
  return (frames) => frames.map((frame) => ({ ...frame, scene: sceneAt(frame.scene) }));
}
