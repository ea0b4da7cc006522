import type { Claim } from '../../analysis/claim.js';
import { COLUMN } from '../../analysis/columns.js';
import { type Estimate, estimateOf } from '../../analysis/estimate.js';
import { figure, inHundred, percent, signed, withInterval } from '../../analysis/figures.js';
import type { Finding } from '../../analysis/finding.js';
import type { Measure } from '../../analysis/measure.js';
import type { Sample } from '../../analysis/sample.js';
import {
  allWinners,
  amongWinnersLead,
  amongWinnersRate,
  scoreLead,
  scoreMargin,
  shareOfDecided,
} from '../../analysis/standings.js';
import { BY_AMONG_WINNERS, tagBasisOf, tagLift, tagMean } from '../../analysis/tags.js';

/** Points of win rate above its fair share at which the advantage of a seat or a team matters. */
const SEAT_MARGIN = 0.03;
/** A tag matters when its lift is this part of the usual win rate (10 points of 50% or more), and at least one point. */
const TAG_MARGIN = 0.2;
const SMALLEST_LIFT = 0.01;
/** The same margins for scores, in standard deviations of a seat's score. */
const SCORE_MARGINS = { seat: 0.1, tag: 0.25 };
const RUNAWAY = { sound: 0.85, matters: 0.9 };
const EARLY_LEADER = COLUMN.metric('early_leader_win_rate');

/** A question that can be put to any matchup of equal agents. */
export interface BalanceQuestion extends Pick<Finding, 'kind' | 'subject'> {
  claim(sample: Sample): Claim;
  estimate(sample: Sample): Estimate;
  write(value: number): string;
  /** Follows "With the learner in every seat, ". */
  text(sample: Sample): string;
  advice: string;
  /** The column, and the end of it, in which to find a game that shows it. */
  example: [column: string, extreme: 'most' | 'least'];
}

const decidedIn = (sample: Sample): number => sample.sum(COLUMN.ended('win')).value / sample.rows;
const hasManyWinners = (sample: Sample): boolean => allWinners(sample).value > sample.sum(COLUMN.ended('win')).value;

/** An even share of two players is not 50% where games are drawn or shared, so the reason is given. */
function besideFair(sample: Sample, fair: number): string {
  const open = 1 - decidedIn(sample);
  const why =
    open >= 0.005
      ? `, since ${percent(open)} of games have no winner`
      : hasManyWinners(sample) && !sample.has(COLUMN.teamCount)
        ? ', since wins can be shared'
        : '';
  return `. An even share would be ${percent(fair)}${why}`;
}

/** `name` is what to call the seat, such as `Player 1`. */
export function seatQuestion(seat: number, name: string): BalanceQuestion {
  const estimate = (sample: Sample): Estimate => estimateOf(amongWinnersRate(sample, seat));
  const beside = (sample: Sample): string =>
    besideFair(sample, allWinners(sample).value / sample.rows / sample.players);
  return {
    kind: 'seat_advantage',
    subject: seat,
    estimate,
    write: percent,
    claim(sample) {
      if (hasManyWinners(sample))
        return { measure: amongWinnersLead(sample, seat), side: 'above', sound: 0, matters: SEAT_MARGIN };
      const fair = 1 / sample.players;
      return {
        measure: shareOfDecided(sample, seat),
        side: 'above',
        sound: fair,
        matters: fair + SEAT_MARGIN / decidedIn(sample),
      };
    },
    text: (sample) =>
      `${name} ${hasManyWinners(sample) ? 'is among the winners in' : 'wins'} ${withInterval(estimate(sample), percent)} of games${beside(sample)}.`,
    advice: `${name} has an edge. Give the other players something to make up for it.`,
    example: [COLUMN.win(seat), 'most'],
  };
}

export function seatScoreQuestion(seat: number, name: string): BalanceQuestion {
  const estimate = (sample: Sample): Estimate => estimateOf(scoreLead(sample, seat));
  return {
    ...seatQuestion(seat, name),
    estimate,
    write: signed,
    claim: (sample) => ({
      measure: scoreLead(sample, seat),
      side: 'above',
      sound: 0,
      matters: scoreMargin(sample, SCORE_MARGINS.seat),
    }),
    text: (sample) => `${name} scores ${withInterval(estimate(sample))} more than the other players.`,
    example: [COLUMN.score(seat), 'most'],
  };
}

export function teamQuestion(team: string): BalanceQuestion {
  const estimate = (sample: Sample): Estimate => estimateOf(sample.rate(COLUMN.teamWin(team)));
  const beside = (sample: Sample): string => besideFair(sample, decidedIn(sample) / sample.sides);
  return {
    kind: 'team_advantage',
    subject: team,
    estimate,
    write: percent,
    claim(sample) {
      const fair = 1 / sample.sides;
      return {
        measure: sample.rate(COLUMN.teamShare(team)),
        side: 'above',
        sound: fair,
        matters: fair + SEAT_MARGIN / decidedIn(sample),
      };
    },
    text: (sample) => `the team ${team} wins ${withInterval(estimate(sample), percent)} of games${beside(sample)}.`,
    advice: `The team ${team} has an edge. Give the other teams something to make up for it.`,
    example: [COLUMN.teamWin(team), 'most'],
  };
}

/** `found` is the sample that raised the question. */
export function tagQuestion(tag: string, found: Sample): BalanceQuestion {
  const { isRate } = tagBasisOf(found);
  const liftIn = (sample: Sample): Measure => tagLift(sample, tag, tagBasisOf(sample));
  const side = liftIn(found).value > 0 ? 'above' : 'below';
  return {
    kind: 'tag_imbalance',
    subject: tag,
    estimate: (sample) => estimateOf(liftIn(sample)),
    write: isRate ? inHundred : signed,
    claim(sample) {
      const usual = tagBasisOf(sample).ofAll(sample).value / sample.rows / sample.players;
      const margin = isRate
        ? Math.max(SMALLEST_LIFT, TAG_MARGIN * Math.min(usual, 0.5))
        : scoreMargin(sample, SCORE_MARGINS.tag);
      return { measure: liftIn(sample), side, sound: 0, matters: side === 'above' ? margin : -margin };
    },
    text(sample) {
      const basis = tagBasisOf(sample);
      const own = tagMean(sample, tag, basis).value;
      const others = own - liftIn(sample).value;
      const verb = basis === BY_AMONG_WINNERS ? 'are among the winners in' : 'win';
      const figures = isRate
        ? `${verb} ${percent(own)} of their games, and those without it ${percent(others)}`
        : `score ${figure(own)}, and those without it ${figure(others)}`;
      return `players who are dealt "${tag}" ${figures}.`;
    },
    advice:
      side === 'above'
        ? `Players with "${tag}" have an edge. Make it worth less, or give the others something to make up for it.`
        : `Players with "${tag}" are at a disadvantage. Give them something to make up for it.`,
    example: [isRate ? COLUMN.won(tag) : COLUMN.scored(tag), side === 'above' ? 'most' : 'least'],
  };
}

export const RUNAWAY_QUESTION: BalanceQuestion = {
  kind: 'runaway_leader',
  subject: null,
  estimate: (sample) => estimateOf(sample.rate(EARLY_LEADER)),
  write: percent,
  claim: (sample) => ({ measure: sample.rate(EARLY_LEADER), side: 'above', ...RUNAWAY }),
  text: (sample) =>
    `whoever leads a third of the way in wins ${withInterval(RUNAWAY_QUESTION.estimate(sample), percent)} of games, so the rest decides little.`,
  advice: 'Give those behind a way to catch up, or end the game sooner.',
  example: [EARLY_LEADER, 'most'],
};
