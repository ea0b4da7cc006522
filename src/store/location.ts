/** Where the commands keep their runs, from the folder that they are started in. */
export const DEFAULT_STORE = '.playproof/runs.db';

/** The store of a command that names none. */
export function usualStore(): string {
  return process.env.PLAYPROOF_STORE || DEFAULT_STORE;
}
