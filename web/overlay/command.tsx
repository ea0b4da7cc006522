import type { JSX } from 'preact';
import type { Offer } from '../../src/live/broadcast/view.js';

/** A run such as `stock 1` to `9` is two pieces, so that nobody types it whole. */
export function OfferCommand({ offer: { command, last } }: { offer: Offer }): JSX.Element {
  return (
    <span class="command">
      <kbd>{command}</kbd>
      {last && (
        <>
          <small> to </small>
          <kbd>{last}</kbd>
        </>
      )}
    </span>
  );
}
