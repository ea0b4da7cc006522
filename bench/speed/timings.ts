function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function threeDigits(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });
}

/** The median, then the least and the greatest. */
export function spread(values: readonly number[]): string {
  return `${threeDigits(median(values))} (${threeDigits(Math.min(...values))} to ${threeDigits(Math.max(...values))})`;
}
