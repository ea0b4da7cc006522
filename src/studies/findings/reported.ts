import {
  FINDING_KINDS,
  type Finding,
  type Findings,
  findingId,
  type ReportedFindings,
  worstFirst,
} from '../../analysis/finding.js';
import { InputError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import { listOf } from '../../engine/lists.js';
import { suggestName } from '../../engine/names.js';
import type { StudyOptions } from '../options.js';
import type { Session } from '../session.js';
import type { GameRef } from '../variant.js';

/** The ids and kinds that the game and the options mark as meant. */
export function intendedIds({ intended, name }: Game, options: StudyOptions): string[] {
  const checked = (ids: readonly string[], place: string): readonly string[] => {
    const kinds: readonly string[] = FINDING_KINDS;
    for (const [kind] of ids.map((id) => id.split(':'))) {
      if (kind === 'crash') throw new InputError(`${place}: a crash cannot be intended.`);
      if (!kinds.includes(kind))
        throw new InputError(`${place}: there is no kind of finding "${kind}". ${suggestName(kind, kinds)}`);
    }
    return ids;
  };
  return [
    ...checked(Array.isArray(intended) ? intended : [], `${name}, intended`),
    ...checked(listOf(options.intended), '--intended'),
  ];
}

/** Gives a finding its id, its advice as a last sentence, and the command that plays its game. */
export function reportFinding(session: Session, finding: Finding<GameRef>): Finding {
  const text = [finding.text, finding.advice].filter(Boolean).join(' ');
  return session.cite({ id: findingId(finding), ...finding, text });
}

export function isIntended({ request }: Session, finding: Finding<GameRef>): boolean {
  const ids = intendedIds(request.sides[0].game, request.options);
  return ids.includes(findingId(finding)) || ids.includes(finding.kind);
}

export function reportFindings(session: Session, { findings, unsettled }: Findings<GameRef>): ReportedFindings {
  const reported = (some: readonly Finding<GameRef>[], isMeant: boolean): Finding[] =>
    worstFirst(some.filter((each) => isIntended(session, each) === isMeant)).map((each) =>
      reportFinding(session, each),
    );
  return {
    findings: reported(findings, false),
    unsettled: reported(unsettled, false),
    intended: reported(findings, true),
  };
}
