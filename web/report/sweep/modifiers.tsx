import { percent, type Writer } from '../../../src/analysis/figures.js';
import type { ModifierSummary, Verdict } from '../../../src/studies/sweep/modifier-effects.js';
import type { SweepResult } from '../../../src/studies/sweep/sweep-result.js';
import { Badge, type Tone } from '../badge.js';
import { HeatMap } from '../charts/heat-map.js';
import { Intervals, NO_CHANGE } from '../charts/intervals.js';
import type { Section } from '../page.js';
import { deltaWriter, metricName, stackName } from '../wording.js';

/** A verdict goes by the whole range, so two modifiers with one figure can have different ones. */
const VERDICTS: Record<Verdict, { tone: Tone; text: string; why: string }> = {
  default: { tone: 'good', text: 'Default', why: 'its whole range adds fun' },
  unlockable: { tone: 'fair', text: 'Unlockable', why: 'at worst it costs little' },
  rework: { tone: 'bad', text: 'Rework', why: 'its whole range costs fun' },
  unsure: { tone: 'unsure', text: 'Unsure', why: 'it may cost fun, or not' },
};

function changeWriter({ metric, summary }: SweepResult): Writer {
  return deltaWriter(
    metric,
    Math.max(...summary.top_modifiers.map(({ own_delta }) => Math.abs(own_delta?.value ?? 0))),
  );
}

function rankedBy({ metric }: SweepResult): string {
  return metric === 'fun' ? 'the fun score' : `“${metricName(metric)}”`;
}

export function rankingSection(result: SweepResult): Section | undefined {
  const modifiers = result.summary.top_modifiers;
  if (modifiers.length === 0) return undefined;
  const write = changeWriter(result);
  const noteOf = ({ text, reach_rate: reach }: ModifierSummary): string =>
    reach < 1 ? `${text} Reached in ${percent(reach)} of games.` : text;
  const hasVerdicts = !result.partial && result.can_judge_fun !== false;
  const rows = modifiers.map((each) => ({
    label: each.id,
    note: noteOf(each),
    estimate: each.own_delta,
    verdict: each.new_findings?.length ? (
      <>
        <Badge tone="bad" text="Has findings" /> <small>{each.new_findings.join(', ')}</small>
      </>
    ) : (
      hasVerdicts && (
        <>
          <Badge {...VERDICTS[each.verdict]} /> <small>{VERDICTS[each.verdict].why}</small>
        </>
      )
    ),
  }));
  const marginal = modifiers.map(({ id, marginal_delta }) => ({ label: id, estimate: marginal_delta }));
  const aboutVerdicts = result.metric === 'fun' ? '' : ' The verdicts are still about fun.';
  return {
    title: 'Modifiers',
    lead: `What each adds to ${rankedBy(result)}: the same games were played with it and without it.${aboutVerdicts}`,
    body: (
      <>
        <Intervals rows={rows} write={write} reference={NO_CHANGE} axis={`Change in ${rankedBy(result)}`} />
        {marginal.some(({ estimate }) => estimate) && (
          <details>
            <summary>Each together with the modifiers stacked before it</summary>
            <p class="lead">
              Its scenarios against the plain game. This includes what the rest of each stack did, so it holds for those
              stacks only.
            </p>
            <Intervals rows={marginal} write={write} reference={NO_CHANGE} />
          </details>
        )}
      </>
    ),
  };
}

export function depthSection(result: SweepResult): Section | undefined {
  const modifiers = result.summary.top_modifiers;
  const depths = [...new Set(modifiers.flatMap((each) => each.depths.map(({ depth }) => depth)))].sort((a, b) => a - b);
  if (depths.length < 2) return undefined;
  const rows = modifiers.map((each) => ({
    label: each.id,
    cells: depths.map((depth) => each.depths.find((at) => at.depth === depth)?.own_delta ?? null),
  }));
  return {
    title: 'Alone and stacked',
    lead: `What each modifier adds to ${rankedBy(result)} when it comes alone, and when it comes last in a stack. Each is set against the same game with that modifier switched off. Where a game changes with the size of its stack, that is not the game with no modifier.`,
    body: (
      <HeatMap
        corner="Modifier"
        columns={depths.map((depth) => (depth === 1 ? 'Alone' : `Last of ${depth}`))}
        rows={rows}
        write={changeWriter(result)}
        shows="changes"
      />
    ),
  };
}

export function pairsSection(result: SweepResult): Section | undefined {
  const { pairs, summary, suite } = result;
  const ids = summary.top_modifiers.map(({ id }) => id);
  if (ids.length < 2) return undefined;
  if (pairs.length === 0) {
    const how = (
      <>
        This sweep did not try every pair. Add <code>--suite pairs</code> to see which do more, or less, together than
        apart.
      </>
    );
    return { title: 'Pairs', body: <p class="notice">{suite === 'pairs' ? 'No pair could be scored.' : how}</p> };
  }
  const write = changeWriter(result);
  const rows = ids.map((id) => ({
    label: id,
    cells: ids.map((other) =>
      other === id
        ? undefined
        : (pairs.find((pair) => pair.ids.includes(id) && pair.ids.includes(other))?.interaction ?? null),
    ),
  }));
  const largest = pairs
    .map((pair) => ({ label: stackName(pair.ids), estimate: pair.interaction }))
    .sort((a, b) => Math.abs(b.estimate.value) - Math.abs(a.estimate.value));
  return {
    title: 'Pairs',
    lead: `What two modifiers add to ${rankedBy(result)} together, beyond what each adds alone. A dash is a pair that cannot be stacked or scored. Among many pairs a few stand out by luck: trust those in the findings.`,
    body: (
      <>
        <HeatMap corner="Modifier" columns={ids} rows={rows} write={write} shows="changes" isDense />
        <h3>Largest first</h3>
        <Intervals rows={largest} write={write} reference={{ value: 0, label: 'they just add up' }} most={6} />
      </>
    ),
  };
}
