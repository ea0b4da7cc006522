import { restricted } from '../../agents/restricted.js';
import { hasRivals } from '../../engine/game.js';
import type { Match } from '../../engine/match.js';
import type { AgentMaker } from '../../engine/playout.js';
import type { Checkpoint } from '../checkpoint.js';
import type { Model } from '../model.js';
import { Policy } from '../policy.js';
import { policyAgent } from '../policy-agent.js';
import { practise } from './self-play.js';
import { TrainingGames, type TrainingTask } from './training-games.js';

/** Where in a course each starts. Doing without something calls for bolder steps than a change of numbers does. */
const START = { newRules: 0.6, denial: 0.4 };

export interface Adaptation {
  /** Of the work that the learner took to train. */
  share: number;
  /** A kind of action that it may not take. */
  denied?: string;
}

/** Fits a finished learner to slightly changed rules, or to a denial, in one short course. */
export function adapt(
  task: TrainingTask,
  { log, models }: Checkpoint,
  { share, denied }: Adaptation,
  heartbeat: () => void,
): Checkpoint {
  const adapted = { ...log, work: 0, games: 0, steps: log.steps + 1, crash: undefined };
  const games = new TrainingGames(task, adapted, heartbeat);
  const lesson = {
    work: log.work * share,
    from: denied === undefined ? START.newRules : START.denial,
    to: 1,
    focus: [],
  };
  const fitted = models.map((model) =>
    practise(games, model, denied === undefined ? lesson : { ...lesson, seating: underDenial(games, model, denied) }),
  );
  return { log: adapted, models: fitted };
}

/** One side in turn learns without the action, and the others play as the model did, with it. */
function underDenial(games: TrainingGames, model: Model, kind: string): (learning: AgentMaker) => () => Match {
  const { scenario, log } = games;
  const before = policyAgent(new Policy(scenario, log.traits, model));
  return (learning) => {
    const denied = restricted(learning, 'never', kind);
    if (!hasRivals(scenario)) return games.selfPlay(denied);
    const playAs = games.against(denied, before);
    return () => playAs(log.games % games.sides, games.nextGame());
  };
}
