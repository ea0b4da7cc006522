import { InputError } from '../../engine/errors.js';
import type { OneOrMore } from '../../engine/lists.js';
import { checkWritable } from '../../input/files/output-file.js';
import { filesRead } from '../../input/files-read.js';
import type { GameSource } from '../../input/load-game.js';
import { breakdowns } from '../findings/breakdowns.js';
import { reportFinding } from '../findings/reported.js';
import { startStudy } from '../new-study.js';
import { STRING, STRINGS, STUDY_OPTIONS, type StudyOptions } from '../options.js';
import type { StudyKind } from '../perform.js';
import { choosePlayers } from '../players/choose-players.js';
import type { Session } from '../session.js';
import { Study } from '../study.js';
import { headOf } from '../summaries.js';
import { type Candidate, Candidates } from './candidates.js';
import { effectsAround } from './effects.js';
import { isAim, readGoals } from './goal.js';
import { judgeGoal, verdictOn } from './judgement.js';
import { readParameters } from './parameter.js';
import { cheapest } from './proposals.js';
import { isFaithful, rulesFile, saveRules, tunedPatch } from './rules-file.js';
import { Search } from './search.js';
import { Space } from './space.js';
import type { SearchSummary, TuneResult } from './tune-result.js';
import { TuningBudget } from './tuning-budget.js';

export interface TuneOptions extends Omit<StudyOptions, 'until'> {
  /** What may change: `target=30..200`, `prize=0..50000/5000`, `sides=4,6,8` or `with:MODIFIER`. */
  vary: OneOrMore<string>;
  /** What is wanted: as `expect`, or `max METRIC` or `min METRIC`. */
  goal: OneOrMore<string>;
  /** The whole budget: all candidates, and the fresh measurement. */
  games?: number;
  /** A rules file to write the tuned rules to. */
  save?: string;
}

export const TUNE: StudyKind<TuneOptions, TuneResult> = {
  command: 'tune',
  options: STUDY_OPTIONS.omit({ until: true }).extend({ vary: STRINGS, goal: STRINGS, save: STRING }),
  study: tuneStudy,
};

/** Which numbers hit my targets? Searches on some seeds, and reports what others then show. */
export async function tune(game: GameSource, options: TuneOptions): Promise<TuneResult> {
  return (await startStudy(TUNE, [game], options ?? {})).result;
}

async function tuneStudy(session: Session<TuneOptions>): Promise<TuneResult> {
  const { goal, vary, save } = session.request.options;
  const study = new Study(session);
  const goals = await readGoals(goal);
  const candidates = await Candidates.open(study, new Space(readParameters(study.book, vary)));
  const saved = save === undefined ? undefined : rulesFile(save, await filesRead([study.book.loaded], study.options));
  if (saved) await checkWritable(saved);

  const { today, space, defaults } = candidates;
  await choosePlayers(study, study.base);
  const budget = await TuningBudget.open(study);
  const search = new Search(study, goals, candidates, budget);
  const { missing } = session;
  const winner = (await missing.unlessCutShort(() => search.findWinner())) ?? bestSoFar(search, candidates);
  const summary = summariseSearch(study, candidates, budget);

  // A candidate that crashed has been passed over, so only what crashes from here on is a finding.
  const crashedBefore = study.played.crashed;
  study.firstCrash = undefined;
  const [before, after = before] = await budget.playFresh({
    before: today.variant,
    ...(winner !== today && { after: winner.variant }),
  });
  if (study.isCutShort && !missing.isPartial)
    throw new InputError(
      'With these weights, the search needs games that it never played. Run tune again with this --fun.',
    );
  const played = { ...study.played, controls: 0, crashed: study.played.crashed - crashedBefore };

  const [ofToday, ofWinner] = [before, after].map((side) =>
    goals.map((goal) => judgeGoal(goal, before.metrics(), side.metrics())),
  );
  const verdict = missing.isPartial ? 'unsettled' : verdictOn(ofToday, ofWinner);
  const tuned = verdict === 'already_met' || verdict === 'no_gain' ? today : winner;
  const values = space.valuesAt(winner.point);
  const rules = tunedPatch(defaults, tuned.book);
  const result: TuneResult = {
    ...headOf(study),
    verdict,
    games: before.games,
    matchups: before.matchupStats.map(({ matchup }) => ({ agents: [...matchup.agents] })),
    varied: space.parameters.map((parameter, at) => ({
      key: parameter.key,
      before: parameter.today,
      after: tuned === today ? parameter.today : values[at],
    })),
    goals: tuned === today ? ofToday : ofWinner,
    challenger:
      verdict === 'no_gain' && winner !== today
        ? {
            values: Object.fromEntries(space.parameters.map(({ key }, at) => [key, values[at]])),
            delta: ofWinner[goals.findIndex(isAim)].delta,
          }
        : null,
    rules,
    effects: search.predictions ? effectsAround(tuned.point, space, goals, search.predictions) : [],
    search: summary,
    left_out: [],
    findings: breakdowns({ firstCrash: study.firstCrash, played }, [tuned === today ? before : after]).map((finding) =>
      reportFinding(session, finding),
    ),
  };
  if (!saved || missing.isPartial) return result;
  if (!isFaithful(rules, defaults, tuned.book)) {
    const found = result.varied.map(({ key, after }) => `${key} ${JSON.stringify(after)}`).join(', ');
    throw new InputError(
      `--save: the tuned rules (${found}) remove a rule, which a rules file cannot do. Use --with and --set.`,
    );
  }
  await saveRules(saved, rules);
  return result;
}

function bestSoFar({ predictions }: Search, { today, played }: Candidates): Candidate {
  const sound = played.flatMap(({ point, hasCrashed }) => (hasCrashed ? [] : [point]));
  const best = predictions && cheapest(sound, (point) => predictions.costAt(point));
  return played.find(({ point }) => point === best) ?? today;
}

function summariseSearch({ played, firstCrash }: Study, candidates: Candidates, budget: TuningBudget): SearchSummary {
  const tried = new Set([candidates.today, ...candidates.played]);
  return {
    budget: budget.games,
    games: played.controls,
    candidates: tried.size,
    refused: candidates.refused.length,
    first_refusal: candidates.refused[0]?.reason ?? null,
    crashed: [...tried].filter(({ hasCrashed }) => hasCrashed).length,
    first_crash: firstCrash
      ? { text: firstCrash.message, replay: firstCrash.replay.variant.command(firstCrash.replay) }
      : null,
  };
}
