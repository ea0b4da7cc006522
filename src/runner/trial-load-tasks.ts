import { type GameBundle, runBundle } from '../input/game-module.js';

export interface TrialLoadTasks {
  load(bundle: GameBundle): Promise<void>;
}

export default function trialLoadTasks(): TrialLoadTasks {
  return {
    async load(bundle) {
      // The process then ends at once if the file awaits what never comes.
      process.channel?.unref();
      // A file that throws has ended too, and the load that follows this one reports it.
      await runBundle(bundle).catch(() => {});
    },
  };
}
