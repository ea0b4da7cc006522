import { learnerOf } from '../../agents/learner-names.js';
import { agentName } from '../../analysis/agent-name.js';
import { type Claim, judge, sizeOf } from '../../analysis/claim.js';
import { COLUMN } from '../../analysis/columns.js';
import { dealtIn } from '../../analysis/details/tag-matchups.js';
import { ALPHA } from '../../analysis/estimate.js';
import { withInterval } from '../../analysis/figures.js';
import type { Finding } from '../../analysis/finding.js';
import { isMeasured } from '../../analysis/measure.js';
import type { Sample } from '../../analysis/sample.js';
import { bySeat } from '../../analysis/standings.js';
import { BY_WIN_RATE, tagLift } from '../../analysis/tags.js';
import { hasRivals, playsForScore, type Scenario } from '../../engine/game.js';
import { seatName } from '../../engine/wording.js';
import { isFromFirstRelease, type Plan } from '../plan.js';
import type { Study } from '../study.js';
import type { GameRef } from '../variant.js';
import {
  type BalanceQuestion,
  RUNAWAY_QUESTION,
  seatQuestion,
  seatScoreQuestion,
  tagQuestion,
  teamQuestion,
} from './balance-questions.js';
import { type HypothesisTest, retestVerdict } from './hypothesis-test.js';
import type { Probes } from './probes.js';

function seatQuestions(scenario: Scenario, sample: Sample): BalanceQuestion[] {
  const { game } = scenario;
  // Where teams keep their seats, a seat's wins would only repeat those of its team. Its score is its own.
  if (!hasRivals(scenario) || (game.teams && !playsForScore(game) && sample.isConstant(COLUMN.teamSeats))) return [];
  return bySeat(sample, (seat) => (playsForScore(game) ? seatScoreQuestion : seatQuestion)(seat, seatName(game, seat)));
}

/** Every question that a matchup of equal agents can answer, with these of its tags. */
export function questionsFor(scenario: Scenario, sample: Sample, tags: readonly string[]): BalanceQuestion[] {
  return [
    ...sample.namesIn(COLUMN.teamShare).map(teamQuestion),
    ...seatQuestions(scenario, sample),
    ...tags.map((tag) => tagQuestion(tag, sample)),
    RUNAWAY_QUESTION,
  ];
}

/** The matchups of equal agents that say something of balance. Random play does only if it was named, or is all there is. */
function judgedMirrors({ tournament }: Plan, all: Sample): Sample {
  const skilled = all.mirrors().where(({ matchup }) => matchup.agents[0] !== 'random');
  return tournament && skilled.rows > 0 ? skilled : all.mirrors();
}

/**
 * Teams, seats, tags and early leads, each tested in every matchup of equal agents. A tag is tested only if it is dealt:
 * one that is earned may go with winning and not cause it.
 */
export async function balanceTests(study: Study, probes: Probes): Promise<HypothesisTest[]> {
  const { scenario, trial } = probes;
  const mirrors = judgedMirrors(study.plan, trial.sample()).byMatchup();
  const claimOf = (tag: string, sample: Sample): Claim => tagQuestion(tag, sample).claim(sample);
  const standsOut = (sample: Sample): boolean =>
    sample.namesIn(COLUMN.had).some((tag) => judge(claimOf(tag, sample), ALPHA) === 'found');
  // It takes further games to tell which tags are dealt.
  const dealing = mirrors.some(standsOut) ? (await probes.surveys.of('random'))?.sample() : undefined;
  const isDealt = dealing && dealtIn(dealing);

  return mirrors.flatMap((sample, at) => {
    // The default matchups come weakest first; of those that a user names, the order says nothing.
    const isWeaker = study.options.agents === undefined && at < mirrors.length - 1;
    const strongest = mirrors[mirrors.length - 1];
    // A tag that the strongest agents always or never have cannot be retested, and would rest on weak play alone.
    const tags = sample
      .namesIn(COLUMN.had)
      .filter((tag) => isFromFirstRelease(study.plan) || (isDealt ? isDealt(tag) : sizeOf(claimOf(tag, sample)) < 0))
      .filter((tag) => !isWeaker || isMeasured(tagLift(strongest, tag, BY_WIN_RATE)));
    const tests = questionsFor(scenario, sample, tags);
    const stronger = isWeaker ? agentOf(strongest) : probes.strongerThan(agentOf(sample));
    return tests.map((test) => testOf(test, sample, stronger, probes)).filter(({ claim }) => isMeasured(claim.measure));
  });
}

export function agentOf(mirror: Sample): string {
  return mirror.tallies[0].matchup.agents[0];
}

/** Opens a sentence about a matchup of equal agents. */
export function playedBy(mirror: Sample): string {
  return `With ${agentName(agentOf(mirror))} ${mirror.players > 1 ? 'in every seat' : 'playing'},`;
}

function testOf(test: BalanceQuestion, sample: Sample, stronger: string | undefined, probes: Probes): HypothesisTest {
  const describe = (retold: readonly string[] = []): Finding<GameRef> => ({
    kind: test.kind,
    subject: test.subject,
    text: [playedBy(sample), test.text(sample), ...retold].join(' '),
    advice: test.advice,
    estimate: test.estimate(sample),
    replay: probes.trial.variant.gameOf(sample.example(...test.example)),
  });
  const isLearner = learnerOf(probes.scenario.game, agentOf(sample)) !== undefined;
  const purpose = `the retest with ${isLearner ? 'another learner' : 'a stronger agent'}`;
  const confirm = async (): Promise<Finding<GameRef>> => {
    const again = stronger && (await probes.play([stronger], purpose, 'fresh'));
    if (!again) return describe();
    const claim = test.claim(again);
    const hasNoWinner = ['seat_advantage', 'team_advantage'].includes(test.kind) && !isMeasured(claim.measure);
    if (!isMeasured(claim.measure) && !hasNoWinner) return describe();
    const verdict = hasNoWinner ? 'did_not_hold' : retestVerdict(claim);
    const estimate = test.estimate(again);
    const outcome = { held: 'held', did_not_hold: 'did not hold', unsettled: 'was not settled' }[verdict];
    const sentence = `With ${agentName(stronger)} it ${outcome}: ${withInterval(estimate, test.write)}.`;
    return { ...describe([sentence]), retest: { agent: stronger, verdict, estimate } };
  };
  return {
    claim: test.claim(sample),
    describe,
    confirm,
    mustHold: isLearner,
  };
}
