/** Where the commands keep their runs, from the folder that they are started in. */
export const DEFAULT_STORE = '.playproof/runs.db';
