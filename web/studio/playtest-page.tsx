import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lineupName } from '../../src/analysis/agent-name.js';
import type { Estimate } from '../../src/analysis/estimate.js';
import { counted, figure, isRateName, percent } from '../../src/analysis/figures.js';
import { FUN_CAVEAT } from '../../src/analysis/fun-model.js';
import { canonicalJson } from '../../src/engine/plain-data.js';
import type { PlaytestState, PlaytestSubject } from '../../src/live/studio/playtest.js';
import type { Playtested, PlaytestKind } from '../../src/live/studio/playtest-tasks.js';
import type { Setup } from '../../src/live/studio/setup.js';
import { leadMatchupOf, lengthMetric, sidesOf } from '../../src/report/result-figures.js';
import { balanceSteps, evidenceOf, runSteps, stepText } from '../../src/report/result-words.js';
import type { Progress } from '../../src/studies/options.js';
import type { RunResult } from '../../src/studies/run/run.js';
import { metricName } from '../report/wording.js';
import { Fault } from './fault.js';
import { ask, useAttempt } from './link.js';
import { hrefOf } from './route.js';
import { changesIn, type Draft } from './setup-draft.js';

const MOST_SEATS_SHOWN = 4;

const WORDS: Record<PlaytestKind, { title: string; does: string; games: string; start: string }> = {
  run: { title: 'Playtest', does: 'play many games', games: 'Games a matchup', start: 'Run a playtest' },
  balance: {
    title: 'Balance',
    does: 'try doing without each card and action',
    games: 'Most games a test',
    start: 'Test the balance',
  },
};

interface PlaytestPageProps {
  kind: PlaytestKind;
  draft: Draft;
  /** The `number` of the game's code now. */
  code: number;
  playtest: PlaytestState | null | undefined;
}

export function PlaytestPage({ kind, draft: { setup, preview }, code, playtest }: PlaytestPageProps): JSX.Element {
  const [attempt, fault] = useAttempt();
  const [games, setGames] = useState('');
  const words = WORDS[kind];
  const isRunning = playtest?.status === 'running';
  const own = playtest?.subject.kind === kind ? playtest : undefined;
  const change = playtest && changeSince(playtest.subject, setup, code);
  function submit(event: Event): void {
    event.preventDefault();
    attempt(() =>
      isRunning ? ask('cancel', {}) : ask('playtest', { kind, setup, games: Number(games) || undefined }),
    );
  }
  return (
    <>
      <form class="card stack" onSubmit={submit}>
        <div class="hero">
          <div>
            <h1>{words.title}</h1>
            <p class="muted">
              Agents fill {counted(setup.seats.length, 'seat')} and {words.does}, with{' '}
              <a href={hrefOf('setup')}>{changesIn(setup)}</a>.
            </p>
          </div>
          <div class="row">
            <label class="row muted">
              {words.games}
              <input
                type="number"
                class="count"
                min={1}
                max={1e9}
                placeholder="usual"
                value={games}
                onInput={({ currentTarget }) => setGames(currentTarget.value)}
              />
            </label>
            <button type="submit" class={isRunning ? 'large' : 'primary large'}>
              {isRunning ? 'Cancel' : words.start}
            </button>
          </div>
        </div>
        {preview && kind === 'run' && <pre>{preview.command + (games && ` --games ${games}`)}</pre>}
        {isRunning && <ProgressBar progress={playtest.progress} />}
        {isRunning && change && <p class="notice">This test is of earlier rules: {change} since it began.</p>}
        {own?.status === 'cancelled' && <p role="status">Cancelled.</p>}
      </form>
      <Fault text={fault} />
      {own?.status === 'failed' && !change && <Fault title="The playtest failed" text={own.fault} />}
      {own?.status === 'done' && !change && <Result done={own} />}
      {own?.status === 'done' && change && (
        <details class="notice earlier">
          <summary>The last result is of earlier rules: {change} since. Run it again, or open the old result.</summary>
          <div class="stack">
            <pre>{own.subject.command}</pre>
            <Result done={own} />
          </div>
        </details>
      )}
    </>
  );
}

/** What makes a test out of date, if anything does. Who sits in the seats does not, since agents fill them all. */
function changeSince(subject: PlaytestSubject, setup: Setup, code: number): string | undefined {
  const rulesOf = ({ with: ids, stacked, set, seats }: Setup): string =>
    canonicalJson([ids, stacked && ids.length > 0, set, seats.length]);
  if (subject.code !== code) return 'the game’s files have changed';
  return rulesOf(subject.setup) === rulesOf(setup) ? undefined : 'the setup has changed';
}

function ProgressBar({ progress }: { progress: Progress | undefined }): JSX.Element {
  if (!progress) return <p role="status">Starting…</p>;
  const { stage, done, total, unit } = progress;
  return (
    <label class="progress">
      {stage}: {unit ? `${done}%` : `${figure(done, 0)} of ${counted(total, 'game')}`}
      <progress value={done} max={total} />
    </label>
  );
}

function Result({ done }: { done: Playtested }): JSX.Element {
  const { result, text } = done;
  const { findings, unsettled, left_out: leftOut } = result;
  const steps = done.kind === 'run' ? runSteps(done.result) : balanceSteps(done.result).map(stepText);
  return (
    <>
      <section class="card stack">
        <div class="heading">
          <h2>
            {findings.length > 0 ? counted(findings.length, 'finding') : 'No findings'} in{' '}
            {counted(result.games, 'game')}
          </h2>
          <a href="/report" target="_blank" rel="noopener">
            Open the full report
          </a>
        </div>
        {steps.length > 0 && (
          <ol aria-label="What to do">
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        )}
        {findings.map((finding) => (
          <div key={finding.text} class="finding">
            <p>
              <span class="tag">{finding.kind}</span> {evidenceOf(finding)}
            </p>
            <pre>{[...(finding.trace ?? []), finding.replay].join('\n')}</pre>
          </div>
        ))}
        {unsettled.length > 0 && (
          <p class="muted">Too few games to tell: {[...new Set(unsettled.map(({ kind }) => kind))].join(', ')}.</p>
        )}
        {leftOut.length > 0 && <p class="muted">Left out: {leftOut.join('; ')}.</p>}
      </section>
      {done.kind === 'run' && <Tiles result={done.result} />}
      <details class="card whole" open={done.kind === 'balance'}>
        <summary>The whole result</summary>
        <pre>{text}</pre>
      </details>
    </>
  );
}

function Tiles({ result }: { result: RunResult }): JSX.Element {
  const lead = leadMatchupOf(result);
  const { metrics } = lead ?? result;
  const sides = sidesOf(result, metrics).slice(0, MOST_SEATS_SHOWN);
  const tiles = [
    ['fun', 'Fun, of 10'],
    [lengthMetric(result), 'Turns'],
    ['draw_rate', 'Draws'],
    ...sides.map(({ metric }) => [metric, metricName(metric, result)]),
  ];
  return (
    <>
      <dl class="tiles">
        {tiles.map(
          ([name, title]) => metrics[name] && <Tile key={name} name={name} title={title} estimate={metrics[name]} />,
        )}
      </dl>
      <p class="muted">
        {lead && `Played by ${lineupName(lead)}.`} Ranges are 95% intervals. {FUN_CAVEAT}
      </p>
    </>
  );
}

function Tile({ name, title, estimate }: { name: string; title: string; estimate: Estimate }): JSX.Element {
  const write = isRateName(name) ? percent : figure;
  return (
    <div class="card">
      <dt class="muted">{title}</dt>
      <dd>
        <b>{write(estimate.value)}</b>
        <small class="muted">
          {write(estimate.low)} to {write(estimate.high)}
        </small>
      </dd>
    </div>
  );
}
