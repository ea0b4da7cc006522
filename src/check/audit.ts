import type { Game, Rules, Scenario } from '../engine/game.js';
import { copyTree } from '../engine/plain-data.js';
import type { AmbientUse } from './ambient.js';
import { differenceOf } from './difference.js';
import { type Departure, Encore, type FirstPlay } from './encore.js';
import { Examiner } from './examiner.js';
import { Broken, type Fault, identityOf, reporting, type Sighting } from './fault.js';
import type { Guard } from './guard.js';
import { faultInImagined } from './imagined.js';
import { Rehearsal } from './rehearsal.js';

/** A game that goes on past either is checked that far. */
const MOST_TURNS = 2000;
const MOST_WORK = 1_000_000;

const KEEP_IN_STATE =
  'Keep all that changes in the state, and build it anew in setup: no variable outside the game may change. ' +
  'To remember something built from the rules, use perRules.';

/** One import of a game's code, and the chance and time that it asked for as it loaded. */
export interface Import {
  game: Game;
  uses: readonly AmbientUse[];
}

/** Checks games of one scenario, and keeps the first sighting of each fault. */
export class Audit {
  readonly sightings = new Map<string, Sighting>();
  work = 0;
  /** The games that `outcome` ended. */
  finished = 0;
  /** Once a game is known to leave something behind, no later one can be trusted. */
  isSpoilt = false;
  private rehearsal: Rehearsal | undefined;
  private seed = 0;
  private faults = 0;

  /** `fresh` holds the same code as the scenario's game, but has played no other scenario. */
  constructor(
    private readonly guard: Guard,
    private readonly scenario: Scenario,
    private readonly fresh: Import,
  ) {
    guard.ambient.onDirectUse = ({ member, source, mend, trace }): void => {
      const cause = `${member} called ${source}, so one seed can give different games.`;
      this.report({ kind: 'nondeterministic', member, cause, mend, trace });
    };
  }

  get turn(): number {
    return this.rehearsal?.turn ?? 0;
  }

  /** Checks the members that make rules, which have done their work before any game starts. */
  checkRuleMakers(seed: number): void {
    const { guard } = this;
    const { game, rules } = this.scenario;
    const call = <T>(member: string, use: (rules: Rules) => T): T => guard.call(member, () => use(copyTree(rules)));
    const { modifiers = {} } = game;
    this.seed = seed;
    // What they throw is found when their scenarios are built, and under the rules that they are meant for.
    const ignoring = (attempt: () => void): void => reporting(() => {}, attempt);
    ignoring(() => call('atDepth', (copy) => game.atDepth?.(copy, 1)));
    ignoring(() => {
      const offered = typeof modifiers === 'function' ? call('modifiers', modifiers) : modifiers;
      for (const [id, { rules: change }] of Object.entries(offered))
        if (typeof change === 'function') ignoring(() => call(`modifiers.${id}`, change));
    });
    const drift = typeof game.rules?.safeParse !== 'function' && differenceOf(game.rules, this.fresh.game.rules);
    if (drift) this.reportOnLoad({ turn: 0, member: 'rules', how: `rules${drift.path} differs.` });
  }

  checkGame(seed: number): void {
    this.seed = seed;
    this.faults = 0;
    this.guard.ambient.uses.clear();
    const first = this.playFirst();
    // A game that is already at fault would differ for that reason, and be blamed twice.
    if (first && this.faults === 0) this.playAgain(new Encore(this.guard, first));
  }

  private playFirst(): FirstPlay | undefined {
    const { guard, scenario, seed, report } = this;
    const examiner = new Examiner(scenario, report);
    const unheard = { ...scenario, game: guard.around(scenario.game) };
    let first: FirstPlay | undefined;
    this.rehearsal = undefined;
    reporting(report, () => {
      const rehearsal = new Rehearsal(guard, scenario, seed, {
        listener: examiner.listen,
        report,
        onImagined(imagined, seat, match): void {
          const fault = faultInImagined(unheard, imagined, seat, match);
          if (fault) throw new Broken(fault);
        },
      });
      this.rehearsal = rehearsal;
      rehearsal.start();
      let rounds = 0;
      for (; !rehearsal.isOver && rehearsal.turn < MOST_TURNS && examiner.work < MOST_WORK; rounds++)
        rehearsal.playRound();
      if (rehearsal.match.outcome) this.finished++;
      first = { scenario, seed, rounds, steps: examiner.steps };
    });
    this.work += examiner.work;
    return first;
  }

  private playAgain(encore: Encore): void {
    const beside = encore.besideAnother();
    if (beside) {
      this.reportUnstable(beside, 'Played again from the same seed, beside another game', this.guard.ambient.uses);
      return;
    }
    const afresh = encore.with(this.fresh.game);
    if (afresh) {
      this.reportOnLoad(afresh);
      return;
    }
    const cloned = encore.fromJson();
    if (cloned) {
      const mend = 'Compare actions by their fields, never with ===, indexOf or includes, and do not change them.';
      this.reportDeparture(cloned, 'bad_action', 'With each action read back from JSON', mend);
      return;
    }
    const silent = encore.inSilence();
    if (silent) {
      const mend = 'Write emit?.({ … }), and neither draw chance nor change the state inside its brackets.';
      const kind = silent.trace ? 'crash' : 'nondeterministic';
      this.reportDeparture(silent, kind, 'Played with no emit, as in search', mend);
      return;
    }
    const copied = encore.onCopies();
    if (copied && this.scenario.game.copy) {
      const mend =
        'Copy every field, and each list or object that play changes. Or remove copy, which is only for speed.';
      this.reportDeparture({ ...copied, member: 'copy' }, 'bad_copy', 'With the state passed through copy', mend);
    } else if (copied) {
      const mend = `Compare what the state holds by id, not with === to an object outside it. ${KEEP_IN_STATE}`;
      this.reportDeparture(copied, 'nondeterministic', 'Played on a copy of the state, as in search', mend);
    }
  }

  private reportOnLoad(departure: Departure): void {
    this.reportUnstable(departure, "With the game's file loaded afresh", this.fresh.uses);
  }

  private reportUnstable(departure: Departure, manner: string, uses: Iterable<AmbientUse>): void {
    const suspect = [...uses].find(({ trace }) => trace.length > 0);
    const mend = suspect ? `${suspect.member} called ${suspect.source}. ${suspect.mend}` : KEEP_IN_STATE;
    this.reportDeparture({ ...departure, trace: suspect?.trace ?? departure.trace }, 'nondeterministic', manner, mend);
    this.isSpoilt = true;
  }

  private reportDeparture({ how, turn, ...place }: Departure, kind: Fault['kind'], manner: string, mend: string): void {
    this.report({ ...place, kind, cause: `${manner}, ${how}`, mend, identity: manner }, turn);
  }

  private readonly report = (fault: Fault, turn = this.turn): void => {
    const identity = identityOf(fault);
    this.faults++;
    if (!this.sightings.has(identity)) this.sightings.set(identity, { ...fault, seed: this.seed, turn });
  };
}
