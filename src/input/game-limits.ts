/** The seconds that a game may spend in loading, or in one call, unless told otherwise. */
export const DEFAULT_TIMEOUT_SECONDS = 10;

/** For each thread that loads or plays a game. */
export const THREAD_HEAP_MB = 2048;
