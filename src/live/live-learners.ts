import { learnersOf } from '../agents/learner-names.js';
import type { Learner, Learners } from '../agents/registry.js';
import { DEFAULT_THINKING } from '../engine/clock.js';
import { InputError } from '../engine/errors.js';
import type { Scenario } from '../engine/game.js';
import type { LoadedGame } from '../input/load-game.js';
import { learnerIn } from '../runner/attached-learners.js';
import { attachRules } from '../runner/attached-rules.js';
import { unlessNoStore } from '../store/errors.js';
import { LearnerStore } from '../store/learner-store.js';
import { usualStore } from '../store/location.js';
import { LEARNER_LIMITS } from '../studies/defaults.js';
import { DEFAULT_SEED } from '../studies/options.js';
import { type Train, Training } from '../studies/players/training.js';

/** The learners that people play against. They are those of a `run` with no options, so either trains for both. */
export class LiveLearners {
  private readonly trainings = new Map<string, Training>();

  constructor(
    private readonly loaded: LoadedGame,
    private readonly scenario: Scenario,
    private readonly train: Train,
  ) {}

  /** They must be trained before they first move. Another number of seats is played with the same weights. */
  readonly inScenario =
    (scenario: Scenario): Learners =>
    (name): Learner =>
      learnerIn(scenario, (this.trainings.get(name) as Training).weights);

  /** Takes one step of training that these agents need, and says how far it has come. Undefined once they can play. */
  async step(agents: readonly string[]): Promise<number | undefined> {
    const { loaded, scenario, trainings } = this;
    const spec = learnersOf(scenario.game, agents).find(({ name }) => !trainings.get(name)?.isFinished);
    if (!spec) return undefined;
    if (spec.denial)
      throw new InputError(`The agent ${spec.name} plays only in a study. Use never= in place of without=.`);
    const rules = attachRules(scenario.rules);
    const setting = {
      rules,
      players: scenario.players,
      thinking: DEFAULT_THINKING,
      seed: DEFAULT_SEED,
      work: LEARNER_LIMITS.work,
    };
    // It is opened for each step, since a studio lasts for hours and a run may train the same learner meanwhile.
    const store = loaded.bundle && (await unlessNoStore(LearnerStore.open(usualStore())));
    try {
      const training = (!store && trainings.get(spec.name)) || new Training(loaded, setting, spec, store);
      if (!training.isFinished) await training.step(this.train);
      training.throwIfRefused();
      trainings.set(spec.name, training);
      return training.progress;
    } finally {
      store?.close();
    }
  }
}
