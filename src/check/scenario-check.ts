import { externalOf } from '../engine/external.js';
import type { Game, Outcome, Rules, Scenario } from '../engine/game.js';
import { copyTree } from '../engine/plain-data.js';
import { CallValidator } from './call-validator.js';
import { CheckedPlay } from './checked-play.js';
import { DeterminismCheck, type FirstPlay, type PlayDifference } from './determinism-check.js';
import { differenceOf, shown } from './difference.js';
import type { Guard } from './guard.js';
import { checkImagined } from './imagined.js';
import type { UnseededCall } from './unseeded-calls.js';
import { ContractError, identityOf, type Occurrence, reporting, type Violation } from './violation.js';

/** A game that goes on past either is checked that far. */
const MOST_TURNS = 2000;
const MOST_WORK = 1_000_000;

/** A quick check goes only this far into a game. */
const QUICK = { turns: 300, work: 30_000 };
const MOST_REASONS = 20;

const KEEP_IN_STATE =
  'Keep all that changes in the state, and build it anew in setup: no variable outside the game may change. ' +
  'To remember something built from the rules, use perRules.';

/** One import of a game's code, and the chance and time that it asked for as it loaded. */
export interface Import {
  game: Game;
  uses: readonly UnseededCall[];
}

/** Checks games of one scenario, and keeps the first occurrence of each violation. */
export class ScenarioCheck {
  readonly occurrences = new Map<string, Occurrence>();
  /** The names of the game's own metrics. */
  readonly metrics = new Set<string>();
  work = 0;
  /** The games that `outcome` ended. */
  finished = 0;
  /** Once a game is known to leave something behind, no later one can be trusted. */
  isSpoilt = false;
  private checked: CheckedPlay | undefined;
  private seed = 0;
  private violations = 0;
  private readonly reasons = new Set<string>();

  /** `fresh` holds the same code as the scenario's game, but has played no other scenario. A quick check plays on past whatever leaves a study's figures true. */
  constructor(
    private readonly guard: Guard,
    private readonly scenario: Scenario,
    private readonly fresh: Import,
    private readonly isQuick: boolean,
  ) {
    guard.unseeded.onDirectUse = ({ member, source, fix, trace }): void => {
      const cause = `${member} called ${source}, so one seed can give different games.`;
      this.report({ kind: 'nondeterministic', member, cause, fix, trace });
    };
  }

  get turn(): number {
    return this.checked?.turn ?? 0;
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
    this.violations = 0;
    this.guard.unseeded.uses.clear();
    const first = this.playFirst();
    // A game that is already broken would differ for that reason, and be blamed twice.
    if (first && this.violations === 0) this.playAgain(new DeterminismCheck(this.guard, first));
  }

  private playFirst(): FirstPlay | undefined {
    const { guard, scenario, seed, report } = this;
    const validator = new CallValidator(scenario, report, this.tolerates);
    const most = this.isQuick ? QUICK : { turns: MOST_TURNS, work: MOST_WORK };
    const unheard = { ...scenario, game: guard.around(scenario.game) };
    let first: FirstPlay | undefined;
    this.checked = undefined;
    reporting(report, () => {
      const checked = new CheckedPlay(guard, scenario, seed, {
        listener: validator.listen,
        report,
        onImagined(imagined, seat, match): void {
          const violation = checkImagined(unheard, imagined, seat, match);
          if (violation) throw new ContractError(violation);
        },
      });
      this.checked = checked;
      checked.start();
      let rounds = 0;
      for (; !checked.isOver && checked.turn < most.turns && validator.work < most.work; rounds++) checked.playRound();
      if (checked.match.outcome) this.noteOutcome(checked.match.outcome);
      first = { scenario, seed, rounds, steps: validator.steps };
    });
    this.work += validator.work;
    for (const { member, value } of validator.steps)
      if (member === 'metrics') for (const name in value as object) this.metrics.add(name);
    return first;
  }

  private noteOutcome({ reason }: Outcome): void {
    this.finished++;
    if (reason === undefined || this.reasons.add(reason).size <= MOST_REASONS) return;
    const cause = `outcome gave over ${MOST_REASONS} different reasons, such as ${shown(reason)}.`;
    const fix = "Give a short name that many games share, such as 'knockout'. Put numbers in metrics.";
    this.report({ kind: 'bad_outcome', member: 'outcome', cause, fix, identity: 'reasons' });
  }

  private playAgain(repeat: DeterminismCheck): void {
    const beside = repeat.besideAnother();
    if (beside) {
      this.reportUnstable(beside, 'Played again from the same seed, beside another game', this.guard.unseeded.uses);
      return;
    }
    const afresh = repeat.with(this.fresh.game);
    if (afresh) {
      this.reportOnLoad(afresh);
      return;
    }
    // A game in another process always gets its own action back, and always emits.
    const isExternal = externalOf(this.scenario.game) !== undefined;
    const cloned = !isExternal && !this.isQuick && repeat.fromJson();
    if (cloned) {
      const fix = 'Compare actions by their fields, never with ===, indexOf or includes, and do not change them.';
      this.reportDifference(cloned, 'bad_action', 'With each action read back from JSON', fix);
      return;
    }
    const silent = !isExternal && !this.isQuick && repeat.inSilence();
    if (silent) {
      const fix = 'Write emit?.({ … }), and neither draw chance nor change the state inside its brackets.';
      const kind = silent.trace ? 'crash' : 'nondeterministic';
      this.reportDifference(silent, kind, 'Played with no emit, as in search', fix);
      return;
    }
    const copied = repeat.onCopies();
    if (copied && this.scenario.game.copy) {
      const instead = isExternal ? 'and do without search' : 'which is only for speed';
      const fix = `Copy every field, and each list or object that play changes. Or remove copy, ${instead}.`;
      this.reportDifference({ ...copied, member: 'copy' }, 'bad_copy', 'With the state passed through copy', fix);
    } else if (copied) {
      const fix = `Compare what the state holds by id, not with === to an object outside it. ${KEEP_IN_STATE}`;
      this.reportDifference(copied, 'nondeterministic', 'Played on a copy of the state, as in search', fix);
    }
  }

  private reportOnLoad(difference: PlayDifference): void {
    this.reportUnstable(difference, "With the game's file loaded afresh", this.fresh.uses);
  }

  private reportUnstable(difference: PlayDifference, variation: string, uses: Iterable<UnseededCall>): void {
    const testOf = [...uses].find(({ trace }) => trace.length > 0);
    const usual = externalOf(this.scenario.game)?.chanceAdvice() ?? KEEP_IN_STATE;
    const fix = testOf ? `${testOf.member} called ${testOf.source}. ${testOf.fix}` : usual;
    this.reportDifference(
      { ...difference, trace: testOf?.trace ?? difference.trace },
      'nondeterministic',
      variation,
      fix,
    );
    this.isSpoilt = true;
  }

  private reportDifference(
    { how, turn, ...place }: PlayDifference,
    kind: Violation['kind'],
    variation: string,
    fix: string,
  ): void {
    this.report({ ...place, kind, cause: `${variation}, ${how}`, fix, identity: variation, spoilsFigures: true }, turn);
  }

  private readonly tolerates = (violation: Violation): boolean => this.isQuick && !violation.spoilsFigures;

  private readonly report = (violation: Violation, turn = this.turn): void => {
    const identity = identityOf(violation);
    if (!this.tolerates(violation) || violation.kind === 'crash') this.violations++;
    if (!this.occurrences.has(identity)) this.occurrences.set(identity, { ...violation, seed: this.seed, turn });
  };
}
