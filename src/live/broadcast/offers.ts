// Makes the menus of many seats short enough to show and to post.
import type { Ballot } from './ballot.js';
import type { Menu } from './menu.js';
import type { Offer, ShowView } from './view.js';

const SHORTEST_RUN = 3;

type Choices = Pick<ShowView, 'prompts' | 'legend' | 'offers'>;

export const NO_CHOICES: Choices = { prompts: [], legend: [], offers: [] };

/** What these seats may type. The smallest prompt is first. */
export function choicesOf(ballot: Ballot, seats: readonly number[]): Choices {
  const byKey = new Map<string, { menu: Menu; seats: number[] }>();
  for (const seat of seats.toSorted((a, b) => a - b)) {
    const menu = ballot.menuOf(seat);
    if (menu) byKey.set(menu.key, { menu, seats: [...(byKey.get(menu.key)?.seats ?? []), seat] });
  }
  const groups = [...byKey.values()].sort((a, b) => b.seats.length - a.seats.length);
  // Where an offer means different things to different seats, the legend has the largest group's meaning.
  const texts = new Map<string, string | undefined>();
  for (const { menu } of groups)
    for (const offer of menu.offers) if (!texts.has(labelOf(offer))) texts.set(labelOf(offer), offer.text);
  const ownPart = (offer: Offer): Offer =>
    offer.text === texts.get(labelOf(offer)) ? { ...offer, text: undefined } : offer;
  const commands = new Set(groups.flatMap(({ menu }) => menu.commands));
  return {
    prompts: groups
      .reverse()
      .map(({ menu, seats }) => ({ commands: menu.commands, offers: inRuns(menu.offers.map(ownPart)), seats })),
    legend: inRuns([...texts].flatMap(([command, text]) => (text ? { command, text } : []))),
    offers: inRuns([...commands].map((command) => ({ command }))),
  };
}

function labelOf({ name, command }: Offer): string {
  return name ?? command;
}

/** Makes one offer of `stock 1` to `stock 9`, if nothing else tells them apart. */
export function inRuns(offers: readonly Offer[]): Offer[] {
  const left = new Map(offers.map((offer) => [offer.command, offer]));
  const runs: Offer[] = [];
  for (const first of left.values()) {
    const [, stem, digits] = /^(.*?)(\d{1,9})$/.exec(first.command) ?? [];
    const commandAt = (step: number): string => `${stem}${Number(digits) + step}`;
    const isAlike = (other?: Offer): boolean =>
      other !== undefined && other.name === first.name && other.text === first.text;
    let length = 1;
    while (digits && isAlike(left.get(commandAt(length)))) length++;
    if (length < SHORTEST_RUN) length = 1;
    for (let step = 1; step < length; step++) left.delete(commandAt(step));
    runs.push(
      length > 1
        ? {
            ...first,
            last: commandAt(length - 1)
              .split(' ')
              .at(-1),
          }
        : first,
    );
  }
  return runs;
}

/** Such as `job 1 (Artist, $20k a payday), stock 1 to 9`. */
export function offersText(offers: readonly Offer[]): string {
  return offers
    .map(({ command, last, name, text }) => {
      const more = [name, text].filter(Boolean).join(', ');
      return `${command}${last ? ` to ${last}` : ''}${more && ` (${more})`}`;
    })
    .join(', ');
}
