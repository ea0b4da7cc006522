import { figure, percent, signed, type Writer } from '../../../src/analysis/figures.js';
import type { Award, Awards } from '../../../src/studies/sweep/awards.js';
import type { SweepResult } from '../../../src/studies/sweep/sweep-result.js';
import type { Section } from '../page.js';
import { Watch } from '../replay.js';
import { excludes, rangeText, stackName } from '../wording.js';

interface AwardWording {
  key: keyof Awards;
  title: string;
  write: Writer;
  unit(award: Award): string;
  unclaimed: string;
}

const AWARDS: AwardWording[] = [
  {
    key: 'most_fun',
    title: 'Most Fun',
    write: signed,
    unit: ({ estimate }) => (excludes(estimate, 0) ? 'fun' : 'fun, which could be luck'),
    unclaimed: 'No sound modifier was seen to add fun.',
  },
  {
    key: 'chaos_goblin',
    title: 'Chaos Goblin',
    write: figure,
    unit: ({ metric }) => metric.replace('_per_', ' a '),
    unclaimed: 'No game had an event.',
  },
  {
    key: 'make_it_stop',
    title: 'Make It Stop',
    write: percent,
    unit: () => 'of games never finish',
    unclaimed: 'No game stalled.',
  },
];

export function awardsSection({ awards }: SweepResult): Section {
  const cards = AWARDS.map(({ key, title, write, unit, unclaimed }) => {
    const award = awards[key];
    if (!award) {
      return (
        <article key={key}>
          <h3 class="eyebrow">{title}</h3>
          <p class="aside">Not awarded. {unclaimed}</p>
        </article>
      );
    }
    const winner = stackName(award.stack);
    const feat = `${write(award.estimate.value)} ${unit(award)}`;
    return (
      <article key={key}>
        <h3 class="eyebrow">{title}</h3>
        <p class="winner">{winner}</p>
        <p>
          {feat} <small>{rangeText(award.estimate, write)}</small>
        </p>
        <Watch command={award.replay} title={`${title}: ${winner}`} text={`${feat}.`} />
      </article>
    );
  });
  return { title: 'Awards', body: <div class="awards">{cards}</div> };
}
