import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Frame, USUAL_FRAME_MS } from '../../src/drawing/scene.js';
import { type Control, centreOf, controlOf, isArrow, nearestControl, type Point } from './controls.js';
import { fitPlainDrawing } from './fit.js';
import { paint } from './paint.js';
import './stage.css';

const NARROW_EMS = 40;

interface StageProps {
  /** From `framesOf`. Another list starts to play at once, so keep the same one between renders. */
  frames: readonly Frame[];
  /** Gets an index into the legal actions. */
  onAction?(index: number): void;
  /** 2 is twice as fast, and Infinity goes straight to the last frame. */
  speed?: number;
  /** Holds the frame and its animations where they are. */
  isPaused?: boolean;
  /** The last frame is showing, and has had its time. */
  onDone?(): void;
}

/** Plays frames. A scene is sized by the font size around it, and keeps within the CSS variable `--stage-height`. */
export function Stage({ frames, onAction, speed = 1, isPaused = false, onDone }: StageProps): JSX.Element {
  // A shadow host that is out of the tab order takes its controls with it, so another element holds the focus.
  const holder = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const lastFocus = useRef<Point | undefined>(undefined);
  const pace = matchMedia('(prefers-reduced-motion: reduce)').matches ? Number.POSITIVE_INFINITY : speed;
  const shown = usePlayhead(frames, pace, isPaused, onDone);
  const isNarrow = useIsNarrow(host);
  const skipped = pace === Number.POSITIVE_INFINITY;
  const captions = frames.slice(0, shown + 1).flatMap(({ caption }) => caption || []);

  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    const hadFocus = holder.current?.contains(document.activeElement);
    paint(root, frames[shown]?.scene, isNarrow);
    if (pace !== 1) for (const animation of root.getAnimations()) hurry(animation, pace);
    // A control goes when it is used. The stage holds the focus until there is another near it.
    if (hadFocus && !root.activeElement?.matches('[data-action]')) {
      const next = lastFocus.current && nearestControl(root, lastFocus.current);
      (next ?? holder.current)?.focus({ preventScroll: true });
    }
  }, [frames, shown, isNarrow, pace]);

  useLayoutEffect(() => {
    const fit = (): void => fitPlainDrawing(host.current?.shadowRoot);
    fit();
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  }, [frames, shown, isNarrow]);

  useLayoutEffect(() => {
    const held = isPaused ? (host.current?.shadowRoot?.getAnimations() ?? []) : [];
    for (const animation of held) animation.pause();
    return () => {
      for (const animation of held) if (animation.playState === 'paused') animation.play();
    };
  }, [isPaused]);

  function choose(control: Control | undefined): void {
    if (!control) return;
    lastFocus.current = centreOf(control);
    onAction?.(Number(control.dataset.action));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const control = controlOf(event);
    const root = host.current?.shadowRoot;
    if (!control || !root || event.altKey || event.ctrlKey || event.metaKey) return;
    if (isArrow(event.key)) nearestControl(root, centreOf(control), event.key)?.focus();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) choose(control);
    event.preventDefault();
  }

  return (
    <div
      class="stage"
      ref={holder}
      tabIndex={onAction ? -1 : undefined}
      data-playing={shown < frames.length - 1 ? '' : undefined}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the controls of the scene inside it */}
      <div class="stage-scene" ref={host} onClick={(event) => choose(controlOf(event))} onKeyDown={onKeyDown} />
      <p class="stage-caption" aria-live="polite">
        {skipped && <span class="visually-hidden">{captions.slice(0, -1).join(' ')} </span>}
        {captions.at(-1)}
      </p>
    </div>
  );
}

/** An endless animation keeps its own pace, since it is not what the next frame waits for. */
function hurry(animation: Animation, pace: number): void {
  if (animation.effect?.getTiming().iterations === Number.POSITIVE_INFINITY) return;
  if (pace === Number.POSITIVE_INFINITY) animation.finish();
  else animation.playbackRate = pace;
}

/** The index of the frame to show now. */
function usePlayhead(
  frames: readonly Frame[],
  pace: number,
  isPaused: boolean,
  onDone: (() => void) | undefined,
): number {
  const [head, setHead] = useState({ frames, at: 0 });
  const done = useRef(onDone);
  done.current = onDone;
  const last = frames.length - 1;
  const reached = head.frames === frames ? head.at : 0;
  const at = pace === Number.POSITIVE_INFINITY ? Math.max(last, reached) : reached;

  // One past the last frame means that all is over, whatever the pace is changed to.
  useEffect(() => {
    if (at > last || isPaused) return;
    const ms = frames[at].ms ?? (at < last ? USUAL_FRAME_MS : 0);
    const timer = setTimeout(() => {
      setHead({ frames, at: at + 1 });
      if (at === last) done.current?.();
    }, ms / pace);
    return () => clearTimeout(timer);
  }, [frames, at, last, pace, isPaused]);
  return Math.min(at, last);
}

function useIsNarrow(host: RefObject<HTMLElement | null>): boolean {
  const [isNarrow, setIsNarrow] = useState(false);
  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return;
    const measure = (): void =>
      setIsNarrow(element.clientWidth < NARROW_EMS * Number.parseFloat(getComputedStyle(element).fontSize));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [host]);
  return isNarrow;
}
