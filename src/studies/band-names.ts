import { GAPS } from '../analysis/fairness.js';
import type { FunModel } from '../analysis/fun-model.js';
import { InputError } from '../engine/errors.js';
import { suggestName } from '../engine/names.js';

/** A band that names no metric would silently count for nothing. Only play can tell what a game's metrics are. */
export function checkBandNames(model: FunModel, metrics: readonly string[], alsoKnown?: RegExp): void {
  const known = [...metrics, ...GAPS.keys()];
  const named = [model.game, model.phase].flatMap(Object.values).flatMap(Object.keys);
  const unknown = named.find(
    (metric) => metric !== 'lead_changes' && !known.includes(metric) && !alsoKnown?.test(metric),
  );
  if (unknown === undefined) return;
  throw new InputError(
    `The fun model has a band for "${unknown}", which is not a metric of a game. ${suggestName(unknown, known)}`,
  );
}
