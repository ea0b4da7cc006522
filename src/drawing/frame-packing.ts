// Frames as they travel and are stored: a subtree that is met again is written once.
import type { Frame, Scene, SceneProps } from './scene.js';

/** The tag, the props, and then each child: a text, or the index of another element. */
export type PackedElement = [string, SceneProps, ...(string | number)[]];

/** `scene` is an index into the elements. */
export type PackedFrame = Omit<Frame, 'scene'> & { scene: number };

export class FramePacker {
  readonly elements: PackedElement[] = [];
  private readonly byText = new Map<string, number>();
  private readonly byIdentity = new WeakMap<Scene, number>();

  pack(frames: readonly Frame[]): PackedFrame[] {
    return frames.map((frame) => ({ ...frame, scene: this.indexOf(frame.scene) }));
  }

  private indexOf(scene: Scene): number {
    const known = this.byIdentity.get(scene);
    if (known !== undefined) return known;
    const children = scene.children.map((child) => (typeof child === 'string' ? child : this.indexOf(child)));
    const element: PackedElement = [scene.tag, scene.props, ...children];
    const text = JSON.stringify(element);
    const index = this.byText.get(text) ?? this.elements.push(element) - 1;
    this.byText.set(text, index);
    this.byIdentity.set(scene, index);
    return index;
  }
}
