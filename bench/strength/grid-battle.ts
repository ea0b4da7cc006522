// A skirmish on a grid. The learner was finished before this game was written, and was never tuned on it.

import { defineGame } from 'playproof';

const SIZE = 6;
const KINDS = {
  knight: { health: 10, damage: 4, reach: 1, steps: 2 },
  archer: { health: 6, damage: 3, reach: 3, steps: 1 },
  scout: { health: 7, damage: 3, reach: 1, steps: 3 },
};

interface Point {
  x: number;
  y: number;
}

interface Unit extends Point {
  id: string;
  owner: number;
  kind: keyof typeof KINDS;
  health: number;
}

interface State {
  round: number;
  /** The id of the unit that acts now. Each moves, and then may strike. */
  active: string;
  has_moved: boolean;
  units: Unit[];
  rocks: Point[];
}

type Action = { type: 'move'; to: Point } | { type: 'strike'; target: string } | { type: 'wait' };

const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const activeIn = ({ units, active }: State): Unit => units.find(({ id }) => id === active) as Unit;
const foesOf = ({ units }: State, { owner }: Unit): Unit[] => units.filter((unit) => unit.owner !== owner);
const healthOf = ({ units }: State): number[] =>
  [0, 1].map((seat) => units.reduce((sum, { owner, health }) => sum + (owner === seat ? health : 0), 0));
const CELLS = Array.from({ length: SIZE * SIZE }, (_none, at): Point => ({ x: at % SIZE, y: Math.floor(at / SIZE) }));

export default defineGame({
  name: 'grid-battle',
  players: 2,
  rules: { rounds: 12, hit_chance: 0.85 },
  setup({ random }): State {
    const columns = [0, 1].map(() => random.shuffle([...new Array(SIZE).keys()]));
    const first = random.int(2);
    const units = (Object.keys(KINDS) as Unit['kind'][]).flatMap((kind, at) =>
      [first, 1 - first].map((owner) => ({
        id: `${kind}_${owner}`,
        owner,
        kind,
        health: KINDS[kind].health,
        x: columns[owner][at],
        y: owner * (SIZE - 1),
      })),
    );
    const rocks = random.shuffle(CELLS.filter(({ y }) => y > 0 && y < SIZE - 1)).slice(0, 3);
    return { round: 1, active: units[0].id, has_moved: false, units, rocks: rocks.map((rock) => ({ ...rock })) };
  },
  turn: (state) => activeIn(state).owner,
  actions(state): Action[] {
    const unit = activeIn(state);
    const { reach, steps } = KINDS[unit.kind];
    if (state.has_moved) {
      const targets = foesOf(state, unit).filter((foe) => distance(unit, foe) <= reach);
      return [...targets.map(({ id }): Action => ({ type: 'strike', target: id })), { type: 'wait' }];
    }
    const taken = [...state.rocks, ...state.units.filter((other) => other !== unit)];
    const free = CELLS.filter(
      (cell) => distance(unit, cell) <= steps && taken.every((each) => distance(each, cell) > 0),
    );
    return free.map((cell) => ({ type: 'move', to: { ...cell } }));
  },
  apply(state, action, { random, rules }) {
    const unit = activeIn(state);
    state.has_moved = action.type === 'move';
    if (action.type === 'move') {
      Object.assign(unit, action.to);
      return;
    }
    const target = state.units.find(({ id }) => action.type === 'strike' && id === action.target);
    if (target && random.float() < rules.hit_chance) target.health -= KINDS[unit.kind].damage;
    state.units = state.units.filter(({ health }) => health > 0);
    const next = (state.units.indexOf(unit) + 1) % state.units.length;
    if (next === 0) state.round++;
    state.active = state.units[next].id;
  },
  outcome(state, { rules }) {
    const [first, second] = healthOf(state);
    if (first > 0 && second > 0 && state.round <= rules.rounds) return undefined;
    return { winners: first === second ? [] : [first > second ? 0 : 1] };
  },
  scores: healthOf,
  agents: {
    // Goes where it can strike the weakest foe, from as far from the others as it can; or else toward the nearest.
    focus_fire(state, actions) {
      const unit = activeIn(state);
      const foes = foesOf(state, unit);
      const worth = (action: Action): number => {
        if (action.type === 'wait') return -100;
        if (action.type === 'strike') return -(foes.find(({ id }) => id === action.target)?.health ?? 0);
        const gaps = foes.map((foe) => distance(action.to, foe));
        const healths = foes.filter((_foe, at) => gaps[at] <= KINDS[unit.kind].reach).map(({ health }) => health);
        return healths.length > 0 ? 100 - 5 * Math.min(...healths) + Math.min(...gaps) : -Math.min(...gaps);
      };
      return actions.reduce((best, action) => (worth(action) > worth(best) ? action : best));
    },
  },
});
