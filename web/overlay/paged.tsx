import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useTicks } from '../ticks.js';

const TICK_MS = 250;
const PAGE_MS = { least: 1_500, usual: 4_000 };

interface PagedProps {
  class: string;
  /** The font sizes to try, in em, largest first. The largest of those that need the fewest pages is used. */
  sizes: readonly number[];
  /** Every page is shown within this time, if that leaves time to read it. */
  cycleMs?: number;
  children: ComponentChildren;
}

/** Nobody can scroll a stream, so a list is made to fit its box, or else turns its own pages. */
export function Paged({ class: name, sizes, cycleMs = Number.POSITIVE_INFINITY, children }: PagedProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const measured = useRef<{ signature: string; pages: HTMLElement[][] }>({ signature: '', pages: [] });
  useTicks(TICK_MS);

  useLayoutEffect(() => {
    if (!box.current || !list.current) return;
    const { clientWidth, clientHeight } = box.current;
    const items = [...list.current.children] as HTMLElement[];
    const signature = [clientWidth, clientHeight, sizes, list.current.textContent].join();
    const isSame =
      signature === measured.current.signature && measured.current.pages.flat().every((item, at) => item === items[at]);
    if (!isSame) measured.current = { signature, pages: fit(list.current, items, sizes, clientHeight) };

    const { pages } = measured.current;
    const pageMs = Math.max(PAGE_MS.least, Math.min(PAGE_MS.usual, cycleMs / pages.length));
    const shown = Math.floor(performance.now() / pageMs) % pages.length;
    for (const [at, page] of pages.entries())
      for (const item of page) item.style.visibility = at === shown ? '' : 'hidden';
    list.current.style.transform = pages.length > 1 ? `translateY(${-pages[shown][0].offsetTop}px)` : '';
    box.current.dataset.page = pages.length > 1 ? `${shown + 1} / ${pages.length}` : '';
  });

  return (
    <div class={`paged ${name}`} ref={box}>
      <ul ref={list}>{children}</ul>
    </div>
  );
}

/** Sets the list's font size, and returns the items of each page. */
function fit(
  list: HTMLElement,
  items: readonly HTMLElement[],
  sizes: readonly number[],
  height: number,
): HTMLElement[][] {
  const pagesAt = (size: number): HTMLElement[][] => {
    list.style.fontSize = `${size}em`;
    return pagesOf(items, height);
  };
  const fewest = pagesAt(Math.min(...sizes)).length;
  return pagesAt(
    sizes.find((size) => pagesAt(size).length <= fewest && items.every(({ offsetHeight }) => offsetHeight <= height)) ??
      Math.min(...sizes),
  );
}

function pagesOf(items: readonly HTMLElement[], height: number): HTMLElement[][] {
  const pages: HTMLElement[][] = [];
  for (const item of items) {
    const page = pages.at(-1);
    const top = page?.[0].offsetTop ?? 0;
    if (page && (item.offsetTop === top || item.offsetTop + item.offsetHeight - top <= height)) page.push(item);
    else pages.push([item]);
  }
  return pages;
}
