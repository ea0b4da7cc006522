import type { JSX } from 'preact';
import { counted } from '../../src/analysis/figures.js';
import type { Finding, FindingKind, Findings } from '../../src/analysis/finding.js';
import { Command } from './command.js';
import type { KeyFigure, Section } from './page.js';
import { Watch } from './replay.js';
import { stackName } from './wording.js';

const MOST_OF_A_KIND = 3;

/** What each kind is about, and its heading. */
const KINDS: Record<FindingKind, [topic: 'Broken' | 'Balance' | 'Design', title: (finding: Finding) => string]> = {
  crash: ['Broken', ({ subject }) => (subject === null ? 'The game crashes' : `The game crashes on ${subject}`)],
  stall: ['Broken', () => 'Some games never end'],
  dead_end: ['Broken', () => 'Some games get stuck'],
  broken_stack: [
    'Broken',
    ({ smallest_stack: cause = [] }) =>
      cause.length > 0 ? `${stackName(cause)} breaks the game` : 'The game is broken with no modifier',
  ],
  team_advantage: ['Balance', ({ subject }) => `The team ${subject} has an edge`],
  seat_advantage: ['Balance', ({ subject }) => `Seat ${subject} has an edge`],
  dominant_action: ['Balance', ({ subject }) => `${subject} is nearly always the right move`],
  tag_imbalance: [
    'Balance',
    ({ subject, estimate }) => `Seats with ${subject} do far ${estimate.value > 0 ? 'better' : 'worse'}`,
  ],
  no_skill: ['Design', () => 'Skill makes little difference'],
  runaway_leader: ['Balance', () => 'The early leader runs away with it'],
  interaction: ['Design', () => 'Two modifiers act differently together'],
  useless_action: ['Design', ({ subject }) => `${subject} is not worth taking`],
  inert_modifier: ['Design', ({ subject }) => `${subject} changes nothing`],
  few_distinct_games: ['Design', () => 'The same few games repeat'],
};

export function findingsFigure({ findings, unsettled }: Findings): KeyFigure {
  const note = unsettled.length > 0 ? `and ${unsettled.length} not settled` : '';
  return { label: 'Findings', value: String(findings.length), note };
}

/** `allClear` is what to say when there is no finding. */
export function findingsSection({ findings, unsettled }: Findings, allClear: string): Section {
  return {
    title: 'Findings',
    lead: findings.length > 0 && 'Worst first. Each comes with a game that shows it.',
    body: (
      <>
        {findings.length > 0 ? <FindingList findings={findings} /> : <p class="notice">{allClear}</p>}
        {unsettled.length > 0 && (
          <section class="unsettled" aria-label="Not settled">
            <h3>Not settled</h3>
            <p class="lead">
              These look large enough to matter, but could still be luck. Play more games before you act on them.
            </p>
            <FindingList findings={unsettled} isUnsettled />
          </section>
        )}
      </>
    ),
  };
}

/** Findings of one kind go together, and broken stacks by their cause, since one modifier often breaks many. */
function groupsOf(findings: readonly Finding[]): Finding[][] {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = JSON.stringify([finding.kind, finding.smallest_stack?.slice().sort()]);
    groups.set(key, [...(groups.get(key) ?? []), finding]);
  }
  return [...groups.values()];
}

function FindingList({ findings, isUnsettled }: { findings: Finding[]; isUnsettled?: boolean }): JSX.Element {
  const cardOf = (finding: Finding): JSX.Element => <Card key={finding} finding={finding} isUnsettled={isUnsettled} />;
  return (
    <div class="findings">
      {groupsOf(findings).map((group) => {
        const hasCause = group[0].smallest_stack !== undefined;
        const shown = hasCause ? 1 : MOST_OF_A_KIND;
        const rest = group.slice(shown);
        return (
          <div key={group[0]} class="finding-group" data-topic={isUnsettled ? 'Unsettled' : KINDS[group[0].kind][0]}>
            {group.slice(0, shown).map(cardOf)}
            {rest.length > 0 && (
              <details>
                <summary>
                  {hasCause
                    ? `${counted(rest.length, 'more stack')} with the same cause`
                    : `${rest.length} more of this kind`}
                </summary>
                {rest.map(cardOf)}
              </details>
            )}
          </div>
        );
      })}
    </div>
  );
}

function Card({ finding, isUnsettled }: { finding: Finding; isUnsettled?: boolean }): JSX.Element {
  const [topic, titleOf] = KINDS[finding.kind];
  const title = isUnsettled ? `Perhaps: ${titleOf(finding)}` : titleOf(finding);
  const [text, test] = finding.text.split(/(?<=to test it:) /);
  return (
    <article class="finding">
      <div>
        <header>
          <span class="topic">{topic}</span>
          <h3>{title}</h3>
        </header>
        <p>{text}</p>
        {test && <Command text={test} />}
        {finding.trace && finding.trace.length > 0 && <pre>{finding.trace.join('\n')}</pre>}
      </div>
      <Watch command={finding.replay} title={title} text={finding.text} />
    </article>
  );
}
