import { type ComponentChild, h, render } from 'preact';
import type { Scene } from '../../src/drawing/scene.js';
import { SCENE_STYLE } from './scene-style.js';
import { allowedProps, isAllowedCss, isAllowedTag } from './whitelist.js';

interface Painted {
  node: ComponentChild;
  /** The text of each `style` element inside. */
  styles: readonly string[];
}

const painted = new WeakMap<Scene, Painted>();
const adopted = new WeakMap<ShadowRoot, string>();

/** Shows the scene in a shadow tree, changing only what differs from the scene there now. */
export function paint(root: ShadowRoot, scene: Scene | undefined, isNarrow: boolean): void {
  const { node, styles } = convert(scene ?? '');
  const css = [SCENE_STYLE, ...new Set(styles)].join('\n');
  if (adopted.get(root) !== css) {
    // Unlike a style element, a constructed sheet works under a strict content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
    adopted.set(root, css);
  }
  render(h('div', { class: isNarrow ? 'narrow' : 'wide' }, node), root);
}

function convert(scene: Scene | string): Painted {
  if (typeof scene === 'string') return { node: scene, styles: [] };
  const known = painted.get(scene) ?? convertElement(scene);
  painted.set(scene, known);
  return known;
}

function convertElement({ tag, props, children }: Scene): Painted {
  if (tag === 'style') return { node: null, styles: [children.join('')].filter(isAllowedCss) };
  if (!isAllowedTag(tag)) return { node: null, styles: [] };
  const inside = children.map(convert);
  const { key, action } = props;
  const isControl = typeof action === 'number';
  const attributes = {
    ...allowedProps(props),
    ...(key !== undefined && { key, 'data-keyed': '' }),
    ...(tag === 'button' && { type: 'button', disabled: !isControl }),
    ...(isControl && { 'data-action': action }),
    ...(isControl && tag !== 'button' && { role: 'button', tabindex: 0 }),
  };
  return {
    node: h(
      tag,
      attributes,
      inside.map(({ node }) => node),
    ),
    styles: inside.flatMap(({ styles }) => styles),
  };
}
