import { counted, percent } from '../analysis/figures.js';
import { shortList } from '../engine/names.js';
import type { BalanceResult } from '../studies/balance/balance.js';
import { findingsSection, leftOutLines, playerLines, RANGES, whatToDo } from './findings-text.js';
import { deltaWriterFor, estimateCells, sizeOf } from './metric-text.js';
import { rankedChoices } from './result-figures.js';
import { balanceSteps, CHOICE_VERDICTS, thresholdWords } from './result-words.js';
import { crossTableLines, tagMatchupTables } from './table-text.js';
import { heading, page, table, wrapped } from './terminal.js';

const MOST_AT_EACH_END = 20;
const RETESTED = ' A must-have was tested again on new games, so trust the figure in its finding.';

export function balanceText(result: BalanceResult): string {
  const { game, games, players, seed, strategies } = result;
  return page([
    [heading(`${game}: ${counted(games, 'game')}, ${counted(players, 'player')}, seed ${seed}`)],
    whatToDo(balanceSteps(result)),
    playerLines(result),
    findingsSection(result),
    choiceLines(result),
    strategies.length > 0
      ? [heading('Strategies'), ...strategies.flatMap(({ agent, text }) => wrapped('  ', `${agent}: ${text}`))]
      : [],
    crossTableLines(result.cross_table),
    ...tagMatchupTables(result.tag_matchups),
    [...leftOutLines(result.left_out), RANGES],
  ]);
}

function choiceLines(result: BalanceResult): string[] {
  const all = rankedChoices(result);
  const tried = all.filter(([, { denied }]) => denied);
  const untried = all.flatMap(([kind, { denied }]) => (denied ? [] : kind));
  const write = deltaWriterFor(
    result.metric,
    tried.reduce((most, [, { denied }]) => Math.max(most, denied ? sizeOf(denied) : 0), 0),
  );
  const tableOf = (title: string, isLater: boolean): string[][] => {
    const rows = tried
      .filter(([, choice]) => choice.is_later_use === isLater)
      .map(([kind, { take_rate: taken, denied, forced, verdict }]) => [
        kind,
        percent(taken.value),
        ...estimateCells(denied, write),
        ...estimateCells(forced, write),
        CHOICE_VERDICTS[verdict].name,
      ]);
    const hidden = rows.length - 2 * MOST_AT_EACH_END;
    if (hidden > 1) rows.splice(MOST_AT_EACH_END, hidden, [`(${hidden} more, which --csv lists)`]);
    return rows.length > 0 ? [[title, 'taken', 'denied', '', 'forced', '', 'verdict'], ...rows] : [];
  };
  const tables = [tableOf('choice, strongest first', false), tableOf('later use of a card', true)];
  const verdicts = [...new Set(tried.map(([, { verdict }]) => CHOICE_VERDICTS[verdict]))];
  const unit = result.metric === 'score' ? 'its score' : 'its wins in 100 games';
  const key = `"Taken" is how often it is chosen when it is on offer. "Denied" is the change in ${unit} for a player who may not take it, and "forced" for one who must take it once, at the first chance.${result.findings.some(({ kind }) => kind === 'must_have') ? RETESTED : ''}`;
  return [
    ...tables.flatMap((rows) => (rows.length > 0 ? [...table(rows, 'lrrlrll'), ''] : [])),
    ...(tried.length > 0 ? wrapped('', key) : []),
    ...verdicts.flatMap(({ name, meaning }) => wrapped(`  ${name}: `, `${meaning}.`)),
    ...thresholdWords(result, write).flatMap((sentence) => wrapped('', sentence)),
    ...(untried.length > 0
      ? wrapped('Not tried: ', `${shortList(untried, 8)}. They are seldom on offer, or there are too many.`)
      : []),
  ];
}
