// What of a scene may reach the page. Nothing here can run code, lead elsewhere or make a request.
import type { SceneProps } from '../../src/drawing/scene.js';

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const TAGS = words(`div span p b i em strong small sub sup bdi br hr h2 h3 h4 ul ol li dl dt dd pre code kbd button
  table caption thead tbody tr th td svg g path rect circle ellipse line polyline polygon text tspan title`);

const ATTRIBUTES = words(`class title role colspan rowspan viewBox preserveAspectRatio width height x y dx dy x1 y1 x2
  y2 cx cy r rx ry d points pathLength transform opacity fill fill-opacity fill-rule stroke stroke-width stroke-opacity
  stroke-linecap stroke-linejoin stroke-dasharray stroke-dashoffset text-anchor dominant-baseline font-size font-weight
  aria-label aria-hidden aria-current`);

/** Every way in which CSS names a file. A backslash could spell any of them. */
const FETCHES = /url\(|src\(|image\(|image-set\(|@import|\\/i;

export function isAllowedTag(tag: string): boolean {
  return TAGS.has(tag);
}

export function isAllowedCss(css: string): boolean {
  return !FETCHES.test(css);
}

export function allowedProps({ style, ...attributes }: SceneProps): Record<string, unknown> {
  const kept = Object.entries(attributes).filter(([name, value]) => ATTRIBUTES.has(name) && isAllowed(name, value));
  if (typeof style !== 'object' || style === null) return Object.fromEntries(kept);
  const rules = Object.entries(style).filter(
    ([name, value]) => /^[a-z-][\w-]*$/.test(name) && isAllowed('style', value),
  );
  return { ...Object.fromEntries(kept), style: Object.fromEntries(rules) };
}

function isAllowed(name: string, value: unknown): boolean {
  if (typeof value !== 'string') return typeof value === 'number' || value === true;
  return name === 'title' || name === 'aria-label' || isAllowedCss(value);
}
