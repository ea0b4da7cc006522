/** A tree of HTML and SVG elements, as plain JSON. `h` builds it, and docs/reference/drawing.md lists what a page will show. */
export interface Scene {
  readonly tag: string;
  readonly props: SceneProps;
  readonly children: readonly (Scene | string)[];
}

export interface SceneProps {
  /** Keeps an element the same from frame to frame, so that a changed transform or opacity glides. */
  readonly key?: string | number;
  /** Makes the element the control for this action, whenever the action is legal. */
  readonly action?: unknown;
  /** CSS properties by their CSS names, `--variables` included. */
  readonly style?: Readonly<Record<string, string | number>>;
  readonly [attribute: string]: unknown;
}

/** As many as the theme has. */
const SEAT_COLOURS = 8;

export function seatColour(seat: number): string {
  return `var(--seat-${seat % SEAT_COLOURS})`;
}

/** How long a frame that does not say lasts. */
export const USUAL_FRAME_MS = 600;

export interface Frame {
  readonly scene: Scene;
  /** What is happening, in a sentence. It is shown, and read out by screen readers. */
  readonly caption?: string;
  /** How long the frame lasts before the next. */
  readonly ms?: number;
}

/** Lists are flattened, and `false`, `null` and `undefined` are left out. */
export type SceneChild = Scene | string | number | boolean | null | undefined | readonly SceneChild[];

export function h(tag: string, props?: SceneProps | null, ...children: SceneChild[]): Scene {
  return { tag, props: props ?? {}, children: flatten(children, []) };
}

function flatten(children: readonly SceneChild[], flat: (Scene | string)[]): (Scene | string)[] {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, flat);
    else if (typeof child === 'number') flat.push(String(child));
    else if (child && child !== true) flat.push(child as Scene | string);
  }
  return flat;
}
