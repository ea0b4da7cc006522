/** Where pressing again and again is the way to use it. */
const REPEATABLE = 'input, label, select, textarea, summary, .replay-player';

/**
 * Drops the second click of a double click, and the repeats of a held Enter key. The studio answers so fast that they
 * would land on the next turn, or on whatever has taken the button's place.
 */
export function allowSinglePressesOnly(): void {
  function drop(event: Event, isRepeat: boolean): void {
    if (!isRepeat || (event.target instanceof Element && event.target.closest(REPEATABLE))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('click', (event) => drop(event, event.detail > 1), { capture: true });
  addEventListener('keydown', (event) => drop(event, event.repeat && event.key === 'Enter'), { capture: true });
}
