// What a player needs to know of a world: what each step is worth, and where it can lead.
// A path is {states, actions}, as in the protocol.

export const STAY = 0;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const MOVES = [
  { name: "stay", down: 0, right: 0 },
  { name: "up", down: -1, right: 0 },
  { name: "down", down: 1, right: 0 },
  { name: "left", down: 0, right: -1 },
  { name: "right", down: 0, right: 1 },
];

export function worldOf({ grid, choice, table }, weights = []) {
  if (grid) return new Grid(grid, weights);
  return choice ? new Choice(choice, weights) : new Table(table, weights);
}

export const pathOf = (trajectory) => ({ states: [], actions: [], ...trajectory });

class World {
  /** Whether the last step of a path can need a move too. */
  actionsScore = false;

  constructor(horizon, actions, weights) {
    Object.assign(this, { horizon, actions, weights, hasPoints: weights.length > 0 });
  }

  get moveCount() {
    return this.horizon - 1 + Number(this.actionsScore);
  }

  isEnd() {
    return false;
  }

  actionMatters() {
    return this.actionsScore;
  }

  needsMove(path) {
    if (path.actions.length === path.states.length) return false;
    return this.goesOn(path) || this.actionMatters(path.states.at(-1));
  }

  movesLeft(path) {
    return this.needsMove(path) ? this.moveCount - path.actions.length : 0;
  }

  /** The path after as many of these moves as it needs, each with its likeliest outcome. */
  after(prefix, actions) {
    const path = { states: [...prefix.states], actions: [...prefix.actions] };
    for (const action of actions) {
      if (!this.needsMove(path)) break;
      if (this.goesOn(path)) path.states.push(this.next(path.states.at(-1), action));
      path.actions.push(action);
    }
    return path;
  }

  points(path) {
    // A step whose worth depends on a move not yet made has earned nothing so far.
    const isSettled = (state, step) => step < path.actions.length || !this.actionMatters(state);
    const worth = (state, step) =>
      isSettled(state, step) ? this.reward(state, path.actions[step]) : 0;
    return path.states.reduce((sum, state, step) => sum + worth(state, step), 0);
  }

  /**
   * What a move adds to `points`: its own step if that awaited a move, and the state that it leads
   * to unless that awaits one. `next` is undefined where it leads nowhere.
   */
  gain(state, action, next) {
    return (this.actionMatters(state) ? this.reward(state, action) : 0) + this.onArrival(next);
  }

  onArrival(state) {
    return state === undefined || this.actionMatters(state) ? 0 : this.reward(state);
  }

  /** The choice among a question's paths of this world, or among its recorded options. */
  menu({ paths, options }) {
    const names = [...(paths ?? options).keys()].map((place, _, { length }) =>
      length <= LETTERS.length ? LETTERS[place] : String(place + 1),
    );
    if (paths) return new Menu(names, this, paths.map(pathOf));
    return new Choice({ options: names, features: this.features, values: options }, this.weights);
  }

  goesOn(path) {
    return path.states.length < this.horizon && !this.isEnd(path.states.at(-1));
  }
}

/** A character per cell; cell [row, column] is state row · width + column. */
class Layout {
  constructor(text) {
    const rows = text.split("\n").map((row) => [...row]);
    Object.assign(this, { height: rows.length, width: rows[0].length, symbols: rows.flat() });
  }

  cell(state) {
    return [Math.floor(state / this.width), state % this.width];
  }

  has(state) {
    return state < this.symbols.length;
  }

  isWall(state) {
    return this.symbols[state] === "#";
  }

  place(state) {
    const [row, column] = this.cell(state);
    return `row ${row + 1}, column ${column + 1}`;
  }
}

class Grid extends World {
  kind = "grid";

  constructor(spec, weights) {
    super(
      spec.horizon,
      MOVES.map(({ name }) => name),
      weights,
    );
    this.layout = new Layout(spec.map);
    this.features = spec.features;
    this.starts = [spec.start[0] * this.layout.width + spec.start[1]];
    this.slip = spec.slip ?? 0;
    this.isDeterministic = this.slip === 0;
    this.terrain = new Map();
    for (const symbol of new Set(this.layout.symbols)) {
      if (symbol === "#") continue;
      const amounts = spec.terrain[symbol].values;
      this.terrain.set(symbol, {
        symbol,
        amounts,
        points: worthOf(amounts, weights),
        isEnd: !!spec.terminal?.includes(symbol),
      });
    }
  }

  reward(state) {
    return this.terrain.get(this.layout.symbols[state])?.points ?? 0;
  }

  isEnd(state) {
    return !!this.terrain.get(this.layout.symbols[state])?.isEnd;
  }

  stateName(state) {
    return this.layout.place(state);
  }

  next(state, action) {
    const { layout } = this;
    const [row, column] = layout.cell(state);
    const [toRow, toColumn] = [row + MOVES[action].down, column + MOVES[action].right];
    const isInside =
      toRow >= 0 && toRow < layout.height && toColumn >= 0 && toColumn < layout.width;
    const target = toRow * layout.width + toColumn;
    return isInside && !layout.isWall(target) ? target : state;
  }

  /** The fewest moves from one cell to another, or null if there is no way. */
  route(from, to) {
    const cameBy = new Map([[from, null]]);
    for (const state of cameBy.keys()) {
      if (state === to) break;
      if (this.isEnd(state)) continue;
      for (let action = 1; action < MOVES.length; action++) {
        const reached = this.next(state, action);
        if (!cameBy.has(reached)) cameBy.set(reached, { state, action });
      }
    }
    if (!cameBy.has(to)) return null;
    const actions = [];
    for (let step = cameBy.get(to); step; step = cameBy.get(step.state)) actions.push(step.action);
    return actions.reverse();
  }
}

class Choice extends World {
  kind = "choice";
  isDeterministic = true;

  constructor({ options, features, values }, weights) {
    super(1, options, weights);
    this.features = features ?? options;
    /** Each option's features, unless it is a feature of its own. */
    this.values = values?.map((row) => row.values);
    this.worths = this.values?.map((amounts) => worthOf(amounts, weights)) ?? weights;
    this.actionsScore = new Set(this.values?.map(String) ?? options.keys()).size > 1;
  }

  reward(_, action = 0) {
    return this.worths[action] ?? 0;
  }
}

/** A comparison: each option is a path of the world `source`. */
class Menu extends Choice {
  constructor(options, source, paths) {
    super({ options }, source.weights);
    Object.assign(this, { source, paths, worths: paths.map((path) => source.points(path)) });
  }
}

class Table extends World {
  kind = "table";
  #amounts = new Map();
  #outcomes = new Map();
  #matters = new Map();

  constructor(spec, weights) {
    // A bare number beside the points would be taken for them.
    super(
      spec.horizon,
      spec.actions.map((name) => name.replace(/^\d+$/, "action $&")),
      weights,
    );
    this.layout = spec.map ? new Layout(spec.map) : null;
    this.names = spec.stateNames;
    this.features = spec.features;
    this.stateCount = spec.nStates;
    this.starts = spec.startStates.filter((_, at) => spec.startProbabilities[at] > 0);
    this.ends = new Set(spec.terminal);
    this.#readTransitions(spec.transitions ?? {});
    this.#readFeatures(spec.featureValues ?? {});
    this.isDeterministic = [...this.#outcomes.values()].every((chances) => chances.size === 1);
  }

  reward(state, action = 0) {
    return this.#step(state, action).reduce(
      (sum, [feature, amount]) => sum + (this.weights[feature] ?? 0) * amount,
      0,
    );
  }

  /** The features that `gain` counts, on average over these [next state, chance] pairs. */
  amountsGained(state, action, outcomes) {
    const amounts = this.features.map(() => 0);
    const arrivals = outcomes.filter(([next]) => next !== undefined && !this.actionMatters(next));
    for (const [at, chance] of this.actionMatters(state) ? [[state, 1], ...arrivals] : arrivals) {
      for (const [feature, amount] of this.#step(at, action)) amounts[feature] += chance * amount;
    }
    return amounts;
  }

  isEnd(state) {
    return this.ends.has(state);
  }

  actionMatters(state) {
    if (!this.byAction) return false;
    const summary = (action) =>
      this.#step(state, action)
        .filter(([, amount]) => amount)
        .sort()
        .join(" ");
    if (!this.#matters.has(state))
      this.#matters.set(
        state,
        this.actions.some((_, action) => summary(action) !== summary(0)),
      );
    return this.#matters.get(state);
  }

  stateName(state) {
    return (
      this.names?.[state] ?? (this.layout?.has(state) ? this.layout.place(state) : `state ${state}`)
    );
  }

  /** [state, chance] pairs, the likeliest first. */
  outcomes(state, action) {
    return [...(this.#outcomes.get(this.#key(state, action)) ?? [])].sort((a, b) => b[1] - a[1]);
  }

  next(state, action) {
    return this.outcomes(state, action)[0][0];
  }

  /** [feature, amount] pairs. */
  #step(state, action) {
    return [...(this.#amounts.get(this.#key(state, this.byAction ? action : 0)) ?? [])];
  }

  #key(state, action) {
    return state * this.actions.length + action;
  }

  #readTransitions({ state = [], action, nextState, probability }) {
    state.forEach((from, row) => {
      if (probability[row] === 0 || this.isEnd(from)) return;
      addTo(this.#outcomes, this.#key(from, action[row]), nextState[row], probability[row]);
    });
  }

  #readFeatures({ state = [], action, feature, value }) {
    state.forEach((at, row) => {
      addTo(this.#amounts, this.#key(at, action?.[row] ?? 0), feature[row], value[row]);
    });
    this.byAction = Boolean(action);
    this.actionsScore = [...new Set(state)].some((at) => this.actionMatters(at));
  }
}

const worthOf = (amounts, weights) =>
  weights.reduce((sum, weight, feature) => sum + weight * amounts[feature], 0);

function addTo(table, key, item, amount) {
  if (!table.has(key)) table.set(key, new Map());
  table.get(key).set(item, (table.get(key).get(item) ?? 0) + amount);
}
