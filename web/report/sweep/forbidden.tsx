import { forbiddenName } from '../../../src/report/result-words.js';
import type { SweepResult } from '../../../src/studies/sweep/sweep-result.js';
import type { Section } from '../page.js';
import { Watch } from '../replay.js';

export function forbiddenSection({ stacks_to_forbid: stacks = [] }: SweepResult): Section | undefined {
  if (stacks.length === 0) return undefined;
  const cards = stacks.map((each) => (
    <article key={each.replay} class="finding">
      <div>
        <h3>{forbiddenName(each)}</h3>
        <p>It {each.text}.</p>
      </div>
      <Watch command={each.replay} title={forbiddenName(each)} text={`It ${each.text}.`} />
    </article>
  ));
  return {
    title: 'Stacks to forbid',
    lead: 'A stack is modifiers that are in force together. Each of these is the smallest part of a broken stack that is still broken.',
    body: (
      <div class="finding-group" data-topic="Broken">
        {cards}
      </div>
    ),
  };
}
