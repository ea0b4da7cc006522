import type { JSX } from 'preact';
import { agentName } from '../../src/analysis/agent-name.js';
import { counted, figure, inHundred, percent, signed } from '../../src/analysis/figures.js';
import { rankedChoices } from '../../src/report/result-figures.js';
import { balanceSteps, CHOICE_VERDICTS, stepText, thresholdWords } from '../../src/report/result-words.js';
import type { BalanceResult } from '../../src/studies/balance/balance.js';
import type { ChoiceVerdict } from '../../src/studies/balance/choice-summary.js';
import { Badge, type Tone } from './badge.js';
import { type IntervalRow, Intervals, NO_CHANGE } from './charts/intervals.js';
import { findingsFigure, findingsSection } from './findings.js';
import type { Contents, Section } from './page.js';
import { crossTableSection, tagMatchupsSection } from './pairings.js';
import { agentLabel, sentenceCase } from './wording.js';

const TONES: Record<ChoiceVerdict, Tone> = {
  dominant: 'bad',
  must_have: 'bad',
  needed: 'plain',
  underused: 'fair',
  fair: 'plain',
  weak: 'plain',
  unsure: 'unsure',
};
const MOST_CHOICES = 40;

export function balanceContents(result: BalanceResult): Contents {
  const { choices, games, findings, agent } = result;
  const tried = Object.values(choices).filter(({ denied }) => denied).length;
  const untried = Object.keys(choices).filter((kind) => !choices[kind].denied);
  const allClear =
    tried > 0
      ? `No problem was found in the ${counted(tried, 'choice')} that were tried.`
      : 'No choice could be tried, so this report says nothing about them.';
  return {
    question: 'What is too strong, and what is never worth taking?',
    steps: [...(findings.length > 0 || tried === 0 ? [] : [allClear]), ...balanceSteps(result).map(stepText)],
    figures: [
      findingsFigure(result),
      { label: 'Choices tried', value: String(tried), note: `of ${Object.keys(choices).length}` },
      { label: 'Games', value: figure(games, 0) },
    ],
    sections: [
      findingsSection(result, allClear),
      experimentSection(result, 'denied'),
      experimentSection(result, 'forced'),
      strategiesSection(result),
      crossTableSection(result.cross_table),
      tagMatchupsSection(result.tag_matchups),
    ],
    facts: [['Played by', agentName(agent)]],
    leftOut: [
      ...result.left_out,
      ...(untried.length > 0 ? [`choices that are seldom on offer, or one too many: ${untried.join(', ')}`] : []),
    ],
  };
}

/** The two sections have the same order of rows, and one scale. */
function experimentSection(result: BalanceResult, experiment: 'denied' | 'forced'): Section | undefined {
  const ranked = rankedChoices(result).filter(([, { denied }]) => denied);
  if (ranked.length === 0) return undefined;
  const isDenial = experiment === 'denied';
  const rowsOf = (isLater: boolean): IntervalRow[] =>
    ranked
      .filter(([, choice]) => choice.is_later_use === isLater)
      .map(([label, choice]) => ({
        label,
        note: `taken ${percent(choice.take_rate.value)} when offered`,
        estimate: choice[experiment],
        verdict: <Badge tone={TONES[choice.verdict]} text={sentenceCase(CHOICE_VERDICTS[choice.verdict].name)} />,
      }));
  const span = ranked
    .filter(([, choice]) => !choice.is_later_use)
    .flatMap(([, { denied, forced }]) => [denied, forced].flatMap((each) => (each ? [each.low, each.high] : [])));
  const verdicts = [...new Set(ranked.map(([, { verdict }]) => CHOICE_VERDICTS[verdict]))];
  const isScore = result.metric === 'score';
  const write = isScore ? signed : inHundred;
  const chartOf = (rows: IntervalRow[]): JSX.Element => (
    <Intervals
      rows={rows}
      write={write}
      span={span}
      reference={NO_CHANGE}
      axis={isScore ? 'Change in score' : 'Change in wins, of 100 games'}
      most={MOST_CHOICES}
      keepsEnds
    />
  );
  return {
    title: isDenial ? 'Without each choice' : 'Made to take it',
    lead: isDenial
      ? 'Denied: one player may not take the choice, and is set against the same player with every choice allowed. The further left, the more it is missed. Findings come first, and then what is most missed. Here the player has not trained to do without, so a finding may give a smaller loss.'
      : 'Forced: one player must take the choice once, at its first chance. The further left, the more that hurts. The weakest choices come last.',
    body: (
      <>
        {chartOf(rowsOf(false))}
        {rowsOf(true).length > 0 && (
          <details>
            <summary>Later uses of a card, such as playing it</summary>
            {chartOf(rowsOf(true))}
          </details>
        )}
        {isDenial && (
          <ul class="plain-list aside">
            {verdicts.map(({ name, meaning }) => (
              <li key={name}>
                <b>{sentenceCase(name)}:</b> {meaning}.
              </li>
            ))}
            {thresholdWords(result, write).map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        )}
      </>
    ),
  };
}

function strategiesSection({ strategies }: BalanceResult): Section | undefined {
  if (strategies.length === 0) return undefined;
  return {
    title: 'Strategies',
    lead: 'What each player does in a typical game with itself, the strongest first.',
    body: (
      <ul class="plain-list">
        {strategies.map(({ agent, text }) => (
          <li key={agent}>
            <b>{agentLabel(agent)}:</b> {text}
          </li>
        ))}
      </ul>
    ),
  };
}
