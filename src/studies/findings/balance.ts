import { type Claim, isRuledOut, isSignificant } from '../../analysis/claim.js';
import { COLUMN } from '../../analysis/columns.js';
import { ALPHA, type Estimate, estimateOf } from '../../analysis/estimate.js';
import { percent, points, withInterval } from '../../analysis/figures.js';
import type { Finding } from '../../analysis/finding.js';
import { isMeasured } from '../../analysis/measure.js';
import type { Sample } from '../../analysis/sample.js';
import { shareOfDecided, tagLift, tagWinRate } from '../../analysis/standings.js';
import { hasRivals } from '../../engine/game.js';
import type { Study } from '../study.js';
import type { GameRef } from '../variant.js';
import type { HypothesisTest } from './hypothesis-test.js';
import type { Probes } from './probes.js';
import { comparisonFor } from './tag-comparison.js';

/** Points of win rate above its fair share at which a seat's advantage matters. */
const SEAT_MARGIN = 0.03;
/** A tag matters when its lift is this part of the usual win rate (10 points of 50%), and at least one point. */
const TAG_MARGIN = 0.2;
const SMALLEST_LIFT = 0.01;
const RUNAWAY = { sound: 0.85, matters: 0.9 };
const EARLY_LEADER = COLUMN.metric('early_leader_win_rate');

/** A question that can be put to any matchup of equal agents. */
interface BalanceTest extends Pick<Finding, 'kind' | 'subject'> {
  claim(sample: Sample): Claim;
  estimate(sample: Sample): Estimate;
  write(value: number): string;
  text(sample: Sample, agent: string): string;
  /** Follows the estimate of a retest, where that cannot be read without it. */
  beside?(sample: Sample): string;
  fix(): string;
  /** The column, and the end of it, in which to find a game that shows it. */
  example: [column: string, extreme: 'most' | 'least'];
}

function seatTest(seat: number, name: string | undefined): BalanceTest {
  const decidedIn = (sample: Sample): number => sample.sum(COLUMN.ended('win')).value / sample.rows;
  const estimate = (sample: Sample): Estimate => estimateOf(sample.rate(COLUMN.win(seat)));
  const beside = (sample: Sample): string => `, where its fair share is ${percent(decidedIn(sample) / sample.players)}`;
  return {
    kind: 'seat_advantage',
    subject: seat,
    estimate,
    write: percent,
    claim(sample) {
      const fair = 1 / sample.players;
      return {
        measure: shareOfDecided(sample, seat),
        side: 'above',
        sound: fair,
        matters: fair + SEAT_MARGIN / decidedIn(sample),
      };
    },
    text: (sample, agent) =>
      `Seat ${seat}${name ? ` (${name})` : ''} wins ${withInterval(estimate(sample), percent)} of games between ${agent} agents${beside(sample)}.`,
    beside,
    fix: () => 'Give the other seats something to make up for it.',
    example: [COLUMN.win(seat), 'most'],
  };
}

function tagTest(study: Study, tag: string, side: Claim['side']): BalanceTest {
  const estimate = (sample: Sample): Estimate => estimateOf(tagLift(sample, tag));
  return {
    kind: 'tag_imbalance',
    subject: tag,
    estimate,
    write: points,
    claim(sample) {
      const usual = sample.sumOverSeats(COLUMN.win).value / sample.rows / sample.players;
      const margin = Math.max(SMALLEST_LIFT, TAG_MARGIN * Math.min(usual, 1 - usual));
      return { measure: tagLift(sample, tag), side, sound: 0, matters: side === 'above' ? margin : -margin };
    },
    text(sample, agent) {
      const rate = tagWinRate(sample, tag).value;
      return (
        `Between ${agent} agents, seats with ${tag} win ${percent(rate)} of their games and seats without it ` +
        `${percent(rate - estimate(sample).value)}.`
      );
    },
    fix: () => `That is a correlation; to test it: ${comparisonFor(study, tag, side)}`,
    example: [COLUMN.won(tag), side === 'above' ? 'most' : 'least'],
  };
}

const runawayTest: BalanceTest = {
  kind: 'runaway_leader',
  subject: null,
  estimate: (sample) => estimateOf(sample.rate(EARLY_LEADER)),
  write: percent,
  claim: (sample) => ({ measure: sample.rate(EARLY_LEADER), side: 'above', ...RUNAWAY }),
  text: (sample, agent) =>
    `Whoever leads a third of the way in wins ${withInterval(runawayTest.estimate(sample), percent)} of games between ` +
    `${agent} agents, so the rest decides little.`,
  fix: () => 'Give those behind a way to catch up, or end the game sooner.',
  example: [EARLY_LEADER, 'most'],
};

/** Seats, tags and early leads, each tested in every matchup of equal agents. */
export function balanceTests(study: Study, probes: Probes): HypothesisTest[] {
  const { scenario, trial } = probes;
  const mirrors = trial.sample().mirrors().byMatchup();
  const seats = hasRivals(scenario) ? Array.from({ length: scenario.players }, (_none, seat) => seat) : [];
  return mirrors.flatMap((sample, at) => {
    const tests = [
      ...seats.map((seat) => seatTest(seat, scenario.game.seatNames?.[seat])),
      ...sample
        .namesIn(COLUMN.had)
        .map((tag) => tagTest(study, tag, tagLift(sample, tag).value > 0 ? 'above' : 'below')),
      runawayTest,
    ];
    // The default matchups come weakest first; of those that a user names, the order says nothing.
    const isWeaker = study.options.agents === undefined && at < mirrors.length - 1;
    const stronger = isWeaker ? agentOf(mirrors[mirrors.length - 1]) : probes.strongerThan(agentOf(sample));
    return tests.map((test) => testOf(test, sample, stronger, probes)).filter(({ claim }) => isMeasured(claim.measure));
  });
}

function agentOf(mirror: Sample): string {
  return mirror.tallies[0].matchup.agents[0];
}

function testOf(test: BalanceTest, sample: Sample, stronger: string | undefined, probes: Probes): HypothesisTest {
  const describe = (retold: readonly string[] = []): Finding<GameRef> => ({
    kind: test.kind,
    subject: test.subject,
    text: [test.text(sample, agentOf(sample)), ...retold, test.fix()].join(' '),
    estimate: test.estimate(sample),
    replay: probes.trial.variant.gameOf(sample.example(...test.example)),
  });
  const confirm = async (): Promise<Finding<GameRef>> => {
    const again = stronger && (await probes.play([stronger], 'the retest with a stronger agent', 'fresh'));
    if (!again) return describe();
    const claim = test.claim(again);
    const hasNoWinner = test.kind === 'seat_advantage' && !isMeasured(claim.measure);
    if (!isMeasured(claim.measure) && !hasNoWinner) return describe();
    const isGone = hasNoWinner || isRuledOut(claim);
    const verdict = isGone ? 'did_not_hold' : isSignificant(claim, ALPHA) ? 'held' : 'unsettled';
    const estimate = test.estimate(again);
    const outcome = { held: 'held', did_not_hold: 'did not hold', unsettled: 'was not settled' }[verdict];
    const sentence = `With ${stronger} it ${outcome}: ${withInterval(estimate, test.write)}${test.beside?.(again) ?? ''}.`;
    return { ...describe([sentence]), retest: { agent: stronger, verdict, estimate } };
  };
  return { claim: test.claim(sample), describe, confirm };
}
