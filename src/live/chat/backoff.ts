import pRetry from 'p-retry';

export class TryAgain extends Error {}

/** Repeats a step while it returns true, or until the signal aborts. Each `TryAgain` in a row doubles the wait. */
export async function repeat(
  firstMs: number,
  signal: AbortSignal,
  step: (attempt: number) => Promise<boolean>,
): Promise<void> {
  // The jitter keeps many shows from returning at the same moment.
  const backoff = { retries: Infinity, minTimeout: firstMs, maxTimeout: 32 * firstMs, randomize: true, signal };
  try {
    while (await pRetry(step, { ...backoff, shouldRetry: ({ error }) => error instanceof TryAgain }));
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** The system's code for a failed connection. An error's message is never shown, since it may quote a key. */
export function failureCode(error: unknown): string {
  const { code, cause } = Object(error);
  const found = code ?? Object(cause).code;
  return typeof found === 'string' && /^[A-Z_]+$/.test(found) ? found : 'no answer';
}
