// The overlay as a viewer has it: only what is on the screen now.

export const STREAM = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 390, height: 844 } };

/** The text of each item of a list that is wholly in sight. */
function itemsInSight(page, list: string): Promise<string[]> {
  return page.locator(`${list} li`).evaluateAll((items) =>
    items
      .filter((item) => {
        const [own, box] = [item, item.closest('.paged')].map((each) => each.getBoundingClientRect());
        const isInside = own.top > box.top - 1 && own.bottom < Math.min(box.bottom, innerHeight) + 1;
        return (
          isInside && item.scrollWidth <= item.clientWidth + 1 && item.checkVisibility({ visibilityProperty: true })
        );
      })
      // biome-ignore lint/performance/useDomNodeTextContent: a viewer reads the text as it is laid out
      .map((item) => item.innerText.replace(/\n+/g, '\n')),
  );
}

/** The same, over this many milliseconds of the page's own clock, which the test must have installed. */
export async function itemsSeen(page, list: string, ms: number) {
  const seen = new Set(await itemsInSight(page, list));
  for (let left = ms; left > 0 && (await page.locator(list).getAttribute('data-page')); left -= 1000) {
    await page.clock.runFor(1000);
    for (const item of await itemsInSight(page, list)) seen.add(item);
  }
  return [...seen];
}

export function namesFor(count: number) {
  const stems = ['otter', 'Heron_', 'TheMidnightWanderer_', 'xXbadgerXx', 'lynx_plays_'];
  return Array.from({ length: count }, (_none, at) => `${stems[at % stems.length]}${at}`);
}
