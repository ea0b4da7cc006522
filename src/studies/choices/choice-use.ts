import { COLUMN } from '../../analysis/columns.js';
import { DETAIL } from '../../analysis/details/detail-columns.js';
import type { Measure } from '../../analysis/measure.js';
import type { Sample } from '../../analysis/sample.js';
import { type KindParts, partsOfKind } from '../../engine/choice-kind.js';
import type { Scenario } from '../../engine/game.js';
import { agentOf } from '../findings/balance.js';
import type { Probes } from '../findings/probes.js';
import { isFromFirstRelease } from '../plan.js';

export const FEWEST_FOR_CHOICES = 30;
/** A choice scores if it raises its seat's score at once in this share of the times that it is taken. */
const SCORING = 0.2;

/** What an agent does with one kind of choice. */
export interface ChoiceUse extends KindParts {
  kind: string;
  /** The turns a game that offer it and another kind; the share of those that take it; and the share that chance would. */
  offersAGame: number;
  takeRate: Measure;
  byChance: number;
  /** Undefined for a run of Playproof 0.1.0, which recorded no more. */
  detail?: ChoiceDetail;
}

interface ChoiceDetail {
  /** The share of seats that take it at all, the times that each of those does, and the turn in which it first does. */
  takers: number;
  times: number;
  firstTurn: number;
  /** How often it is on offer, beside the choice that most often is. It is low for what must be saved up for or drawn. */
  availability: number;
  scores: boolean;
  /** Whether it only uses what another choice has brought, as playing a card follows buying it. */
  isLaterUse: boolean;
}

/** The choices of the agent of `mirror`. Random play shows which of those that it shuns would score. */
export async function surveyChoices(probes: Probes, mirror: Sample): Promise<ChoiceUse[]> {
  if (mirror.rows < FEWEST_FOR_CHOICES || mirror.sum(COLUMN.choices).value === 0) return [];
  if (isFromFirstRelease(probes.study.plan)) return plainUses(probes.scenario, mirror, COLUMN);
  const own = (await probes.surveys.of(agentOf(mirror)))?.sample();
  if (!own || own.rows < FEWEST_FOR_CHOICES) {
    probes.leftOut.push('the tests of actions: too slow');
    return [];
  }
  return detailedUses(probes.scenario, own, (await probes.surveys.of('random'))?.sample());
}

/** The most often offered first. */
function plainUses(
  scenario: Scenario,
  sample: Sample,
  columns: Pick<typeof COLUMN, 'offered' | 'taken' | 'byChance'>,
): ChoiceUse[] {
  const kinds = sample.namesIn(columns.offered);
  const games =
    columns === COLUMN ? Math.max(...kinds.map((kind) => sample.count(columns.offered(kind)).value)) : sample.rows;
  return kinds
    .map((kind) => {
      const offered = sample.sum(columns.offered(kind)).value;
      return {
        kind,
        ...partsOfKind(scenario, kind),
        offersAGame: offered / games,
        takeRate: sample.share(columns.taken(kind), (tally) => tally.sum(columns.offered(kind))),
        byChance: sample.sum(columns.byChance(kind)).value / offered,
      };
    })
    .sort((a, b) => b.offersAGame - a.offersAGame);
}

export function detailedUses(scenario: Scenario, own: Sample, random?: Sample): ChoiceUse[] {
  const uses = plainUses(scenario, own, DETAIL);
  const isLater = laterVerbs(scenario, random ?? own);
  return uses.map((use) => {
    const sum = (name: 'takers' | 'taken' | 'firstTake' | 'offered' | 'rivalOffers' | 'scored', sample = own): number =>
      sample.sum(DETAIL[name](use.kind)).value;
    const detail = {
      takers: sum('takers') / own.rows / own.players,
      times: sum('taken') / sum('takers') || 0,
      firstTurn: sum('firstTake') / sum('takers') || 0,
      availability: sum('offered') / sum('rivalOffers'),
      scores: [own, random ?? own].some((sample) => sum('scored', sample) > SCORING * sum('taken', sample)),
      isLaterUse: isLater(use),
    };
    return { ...use, detail };
  });
}

/** A verb is a later use if, for most rows that have it and another verb, the other is on offer first. */
function laterVerbs(scenario: Scenario, sample: Sample): (use: ChoiceUse) => boolean {
  const keyOf = ({ row, verb }: ChoiceUse): string => JSON.stringify([row?.table, verb]);
  const roundOf = ({ kind }: ChoiceUse): number => sample.mean(DETAIL.firstOffer(kind)).value;
  const byRow = new Map<string, ChoiceUse[]>();
  for (const use of plainUses(scenario, sample, DETAIL))
    if (use.row) byRow.set(use.row.id, [...(byRow.get(use.row.id) ?? []), use]);
  const votes = new Map<string, number>();
  for (const alike of byRow.values()) {
    const first = Math.min(...alike.map(roundOf));
    for (const use of alike.length > 1 ? alike : [])
      votes.set(keyOf(use), (votes.get(keyOf(use)) ?? 0) + (roundOf(use) > first ? 1 : -1));
  }
  return (use) => (votes.get(keyOf(use)) ?? 0) > 0;
}
