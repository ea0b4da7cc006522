import { COLUMN } from '../../analysis/columns.js';
import { DETAIL } from '../../analysis/details/detail-columns.js';
import { dealtIn, opposite, tagPairs } from '../../analysis/details/tag-matchups.js';
import { familyOf } from '../../analysis/details/tag-recorder.js';
import { estimateOf } from '../../analysis/estimate.js';
import { percent, withInterval } from '../../analysis/figures.js';
import { hasRivals } from '../../engine/game.js';
import type { Trial } from '../results.js';
import { playedBy } from './balance.js';
import type { HypothesisTest } from './hypothesis-test.js';
import type { Probes } from './probes.js';

/** Two wins for each loss. */
const LOPSIDED = 2 / 3;

/** Whether rivals have had two tags of one family, such as two decks. */
export function mayHavePairs({ trial, scenario }: Probes): boolean {
  const families = trial
    .sample()
    .namesIn(COLUMN.had)
    .flatMap((tag) => familyOf(tag) ?? []);
  return hasRivals(scenario) && new Set(families).size < families.length;
}

/** The agent's survey, with more games if it has tags that meet, since each pair gets only a part of them. */
export async function surveyOfPairs({ surveys, study }: Probes, agent: string): Promise<Trial | undefined> {
  const survey = await surveys.of(agent);
  return survey && tagPairs(survey.sample()).length > 0 ? surveys.of(agent, study.plan.limits.games) : survey;
}

/** Each two dealt tags of one family, such as two decks, for whether one mostly beats the other. */
export function lopsidedTests(survey: Trial): HypothesisTest[] {
  const sample = survey.sample();
  const isDealt = dealtIn(sample);
  return tagPairs(sample)
    .filter(({ tags }) => tags.every(isDealt))
    .map(({ tags, key, winRate }): HypothesisTest => {
      const isFirst = winRate.value > 0.5;
      const [winner, loser] = isFirst ? tags : tags.toReversed();
      const estimate = isFirst ? estimateOf(winRate) : opposite(estimateOf(winRate));
      return {
        claim: {
          measure: winRate,
          side: isFirst ? 'above' : 'below',
          sound: 0.5,
          matters: isFirst ? LOPSIDED : 1 - LOPSIDED,
        },
        describe: () => ({
          kind: 'lopsided_matchup',
          subject: `${winner} against ${loser}`,
          text: `${playedBy(sample)} ${winner} beats ${loser} in ${withInterval(estimate, percent)} of their games.`,
          advice: `Give ${loser} an answer to ${winner}.`,
          estimate,
          replay: survey.variant.gameOf(sample.example(DETAIL.pairWon(key), isFirst ? 'most' : 'least')),
        }),
      };
    });
}
