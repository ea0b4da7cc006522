import type { JSX } from 'preact';
import { counted } from '../../src/analysis/figures.js';
import {
  type Finding,
  type FindingKind,
  type Findings,
  findingId,
  type ReportedFindings,
} from '../../src/analysis/finding.js';
import { playerName } from '../../src/engine/wording.js';
import { evidenceOf } from '../../src/report/result-words.js';
import type { ResultHead } from '../../src/studies/summaries.js';
import type { KeyFigure, Section } from './page.js';
import { Watch } from './replay.js';
import { stackName } from './wording.js';

const MOST_OF_A_KIND = 3;

/** What each kind is about, and its heading. */
const KINDS: Record<
  FindingKind,
  [topic: 'Broken' | 'Balance' | 'Design', title: (finding: Finding, seatNames?: string[]) => string]
> = {
  crash: ['Broken', ({ subject }) => (subject === null ? 'The game crashes' : `The game crashes on ${subject}`)],
  stall: ['Broken', () => 'Some games never end'],
  dead_end: ['Broken', () => 'Some games get stuck'],
  endless_turn: ['Broken', () => 'One turn can go on for ever'],
  difficulty_wall: ['Balance', ({ subject }) => `Phase ${subject} is a wall`],
  must_have: ['Balance', ({ subject }) => `${subject} is a must-have`],
  combo: ['Balance', ({ subject }) => `${subject} is a combo`],
  lopsided_matchup: ['Balance', ({ subject }) => `${subject} is lopsided`],
  broken_stack: [
    'Broken',
    ({ smallest_stack: cause = [] }) =>
      cause.length > 0 ? `${stackName(cause)} breaks the game` : 'The game is broken with no modifier',
  ],
  team_advantage: ['Balance', ({ subject }) => `The team ${subject} has an edge`],
  seat_advantage: ['Balance', ({ subject }, names) => `${playerName(Number(subject), names)} has an edge`],
  dominant_action: ['Balance', ({ subject }) => `${subject} is nearly always the right move`],
  tag_imbalance: [
    'Balance',
    ({ subject, estimate }) => `Players with ${subject} do ${estimate.value > 0 ? 'better' : 'worse'}`,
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
export function findingsSection(result: ReportedFindings & Pick<ResultHead, 'seat_names'>, allClear: string): Section {
  const { findings, unsettled, intended = [], seat_names: names } = result;
  return {
    title: 'Findings',
    lead: findings.length > 0 && 'Worst first. Each comes with a game that shows it.',
    body: (
      <>
        {findings.length > 0 ? <FindingList findings={findings} names={names} /> : <p class="notice">{allClear}</p>}
        {unsettled.length > 0 && (
          <section class="unsettled" aria-label="Not settled">
            <h3>Not settled</h3>
            <p class="lead">
              These look large enough to matter, but could still be luck. Play more games before you act on them.
            </p>
            <FindingList findings={unsettled} names={names} isUnsettled />
          </section>
        )}
        {intended.length > 0 && (
          <details>
            <summary>{counted(intended.length, 'finding')} marked as intended</summary>
            <FindingList findings={intended} names={names} isIntended />
          </details>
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

interface CardOptions {
  names: string[] | undefined;
  isUnsettled?: boolean;
  isIntended?: boolean;
}

function FindingList({ findings, ...options }: { findings: Finding[] } & CardOptions): JSX.Element {
  const { isUnsettled } = options;
  const cardOf = (finding: Finding): JSX.Element => <FindingCard key={finding} finding={finding} {...options} />;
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

function FindingCard({ finding, names, isUnsettled, isIntended }: { finding: Finding } & CardOptions): JSX.Element {
  const [topic, titleOf] = KINDS[finding.kind];
  const title = (isUnsettled ? 'Perhaps: ' : '') + titleOf(finding, names);
  const isOpen = !isUnsettled && !isIntended;
  return (
    <article class="finding">
      <div>
        <header>
          <span class="topic">{topic}</span>
          <h3>{title}</h3>
        </header>
        <p>
          {evidenceOf(finding)} {isOpen && finding.advice && <b>{finding.advice}</b>}
        </p>
        {isOpen && topic !== 'Broken' && (
          <p class="aside">
            If you mean it so, add <code>--intended {JSON.stringify(findingId(finding))}</code>
          </p>
        )}
        {finding.trace && finding.trace.length > 0 && <pre>{finding.trace.join('\n')}</pre>}
      </div>
      <Watch command={finding.replay} title={title} text={finding.text} />
    </article>
  );
}
