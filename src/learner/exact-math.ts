// Math.exp and Math.log may round differently from one version of Node to the next. These use only + - * and /.

const SQUARINGS = 10;

/** To about six digits, for `x` of 0 or less. */
export function exp(x: number): number {
  if (x < -40) return 0;
  const small = x / (1 << SQUARINGS);
  let power = 1 + small * (1 + (small / 2) * (1 + (small / 3) * (1 + small / 4)));
  for (let done = 0; done < SQUARINGS; done++) power *= power;
  return power;
}

/** To about six digits, for `x` of 1 or more. */
export function log(x: number): number {
  let halvings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) halvings++;
  const ratio = (rest - 1) / (rest + 1);
  const square = ratio * ratio;
  return halvings * Math.LN2 + 2 * ratio * (1 + square * (1 / 3 + square * (1 / 5 + square / 7)));
}

/** Writes the chance of each of the first `count` scores, and turns each score into the logarithm of its chance. */
export function softmax(scores: Float64Array, chances: Float64Array, count: number): void {
  let highest = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < count; at++) highest = Math.max(highest, scores[at]);
  let sum = 0;
  for (let at = 0; at < count; at++) {
    chances[at] = exp(scores[at] - highest);
    sum += chances[at];
  }
  const offset = highest + log(sum);
  for (let at = 0; at < count; at++) {
    chances[at] /= sum;
    scores[at] -= offset;
  }
}
