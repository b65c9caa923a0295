// The map. Only the cells in view are drawn, so that a large one costs no more than a small one.

import { classes, h, memo, svg } from "../dom.js";
import { overview, surroundings, thumbnail, trail } from "./overview.js";
import { playerSprite, robotSprite } from "./sprites.js";
import { palette } from "./tiles.js";
import { amountsInWords } from "./words.js";

const CELL = 100;
const MARGIN_CELLS = 2;
const MOST_TILES_IN_A_MENU = 1000;

/** The part of the map that is in view. It follows a sprite, unless the player looks around. */
export class Camera {
  top = 0;
  left = 0;
  #followed = null;

  constructor(layout, redraw) {
    Object.assign(this, { layout, redraw });
  }

  get rows() {
    return Math.min(this.layout.height, innerWidth < 640 ? 8 : 11);
  }

  get columns() {
    return Math.min(this.layout.width, innerWidth < 640 ? 8 : 15);
  }

  get isPartial() {
    return this.rows < this.layout.height || this.columns < this.layout.width;
  }

  /** `moment` changes with each step, which brings the sprite back into view. */
  follow(state, moment) {
    const view = `${moment} ${this.rows} ${this.columns}`;
    if (view !== this.#followed && this.layout.has(state)) {
      const [row, column] = this.layout.cell(state);
      this.top = showing(row, this.top, this.rows);
      this.left = showing(column, this.left, this.columns);
    }
    this.#followed = view;
    this.top = clamp(this.top, 0, this.layout.height - this.rows);
    this.left = clamp(this.left, 0, this.layout.width - this.columns);
  }

  pan({ down, right }) {
    this.centreOn(this.top + this.rows / 2 + 4 * down, this.left + this.columns / 2 + 4 * right);
  }

  centreOn(row, column) {
    this.top = Math.round(row - this.rows / 2);
    this.left = Math.round(column - this.columns / 2);
    this.redraw();
  }
}

function* cellsIn({ width }, { top, left, rows, columns }) {
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) yield row * width + column;
  }
}

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

function showing(index, first, size) {
  if (index < first || index >= first + size) return index - Math.floor(size / 2);
  return clamp(first, index + MARGIN_CELLS + 1 - size, index - MARGIN_CELLS);
}

/**
 * `walker` is {path, sprite, kind}, and `ghosts` are the robot's possible paths, drawn dashed.
 * `reachable` cells are marked, and `onCell` is called with the cell that was clicked.
 */
export function mapView({ world, camera }, marks) {
  const { walker } = marks;
  const { states } = walker.path;
  camera.follow(states.at(-1), `${walker.kind} ${states.length} ${states.at(-1)}`);
  const map = drawing(world, camera, marks);
  return h("div", { class: "map-frame" }, map, camera.isPartial && overview(world, camera, walker));
}

/** One path of a menu. All of them show the same part of the map, so that they can be compared. */
export function pathPicture(world, path, menu) {
  const view = surroundings(world.layout, menu);
  if (menu.length * view.rows * view.columns > MOST_TILES_IN_A_MENU)
    return thumbnail(world, path, "you", view);
  return drawing(world, view, { walker: { path, sprite: playerSprite(), kind: "you" } });
}

function drawing(world, view, { walker, ghosts = [], reachable = [], onCell }) {
  const { layout } = world;
  const { states } = walker.path;
  const { top, left, rows, columns } = view;
  const cells = [...cellsIn(layout, view)];
  const layer = (draw) =>
    memo([draw, world, top, left, rows, columns], () =>
      svg(
        "g",
        {},
        cells.map((state) => draw(world, state)),
      ),
    );
  function onclick({ target }) {
    const tile = target.closest(".tile");
    if (tile) onCell(Number(tile.dataset.state));
  }
  const visits = new Map();
  for (const state of states) visits.set(state, (visits.get(state) ?? 0) + 1);
  return svg(
    "svg",
    {
      class: classes("map", onCell && "playable"),
      viewBox: [left, top, columns, rows].map((count) => count * CELL).join(" "),
      style: { "--rows": rows, "--columns": columns },
      onclick: onCell && onclick,
      role: "img",
      "aria-label": `A map of ${layout.height} by ${layout.width} tiles. Now at ${world.stateName(states.at(-1))}.`,
    },
    layer(tile),
    svg(
      "g",
      { class: "marks" },
      svg(
        "g",
        {},
        reachable.map((state) => reachMark(layout, state)),
      ),
      ghostTrails(layout, ghosts),
      trail(layout, walker.path, walker.kind, CELL),
      layer(label),
      svg("g", {}, ghostTokens(world, ghosts)),
      token(world, walker),
      cells
        .filter((state) => visits.get(state) > 1)
        .map((state) => visitCount(layout, state, visits.get(state))),
    ),
  );
}

function centre(layout, state) {
  const [row, column] = layout.cell(state);
  return [(column + 0.5) * CELL, (row + 0.5) * CELL];
}

/** Each step once, however many paths take it: dashes on top of dashes would make a line. */
function ghostTrails(layout, ghosts) {
  const steps = ghosts.flatMap(({ path }) => {
    const cells = path.states.filter((state) => layout.has(state));
    return cells.slice(1).map((to, at) => [cells[at], to].sort((a, b) => a - b));
  });
  const lines = steps.map(([from, to]) => `M${centre(layout, from)}L${centre(layout, to)}`);
  return svg("path", { class: "trail robot ghost", d: [...new Set(lines)].join("") });
}

function ghostTokens(world, ghosts) {
  const byEnd = new Map(ghosts.map(({ path }) => [path.states.at(-1), path]));
  return [...byEnd.values()].map((path) =>
    token(world, { path, sprite: robotSprite(), kind: "robot" }, "ghost"),
  );
}

function tile(world, state) {
  const { layout } = world;
  const place = { transform: `translate(${centre(layout, state)})`, "data-state": state };
  const square = (half, more) =>
    svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 13, ...more });
  if (layout.isWall(state)) {
    const bricks = "M-44-15h88M-44 15h88M0-44v29M-22-15v30M22-15v30M0 15v29";
    return svg("g", { class: "wall", ...place }, square(46), svg("path", { d: bricks }));
  }
  const { colour, mark } = palette(world).get(layout.symbols[state]);
  const amounts = world.terrain?.get(layout.symbols[state]).amounts;
  return svg(
    "g",
    { class: "tile", ...place },
    amounts && svg("title", {}, amountsInWords(world.features, amounts)),
    square(47, { class: "edge" }),
    square(47, { class: "top", height: 88, fill: colour }),
    mark && svg("text", { x: -32, y: 25, class: "mark" }, mark),
    world.isEnd(state) && svg("path", { class: "flag", d: "M-35-15v-23l19 7l-19 7" }),
  );
}

function reachMark(layout, state) {
  const [x, y] = centre(layout, state);
  return svg("rect", { class: "reach", x: x - 40, y: y - 40, width: 80, height: 74, rx: 8 });
}

function label(world, state) {
  const [x, y] = centre(world.layout, state);
  const text = palette(world).get(world.layout.symbols[state]).label;
  const size = text === "0" ? "zero" : text.length > 5 ? "longest" : text.length > 3 && "long";
  return svg("text", { x, y: y - 2, class: classes("points", size) }, text);
}

function visitCount(layout, state, count) {
  const [x, y] = centre(layout, state);
  return svg("text", { x: x + 44, y: y + 30, class: "visits" }, `×${count}`);
}

function token(world, { path, sprite, kind }, style) {
  const { layout } = world;
  const state = path.states.findLast((state) => layout.has(state));
  if (state === undefined) return null;
  const [x, y] = centre(layout, state);
  // The sprite hides its tile's number, so it carries that number itself.
  const text = palette(world).get(layout.symbols[state]).label;
  const width = 14 + 14 * text.length;
  return svg(
    "g",
    {
      class: classes("token", style),
      "data-key": kind,
      style: { transform: `translate(${x}px, ${y - 4}px)` },
    },
    svg("g", { class: "hop", "data-key": path.states.length }, sprite),
    !style && [
      svg("rect", { class: "tag", x: 48 - width, y: -45, width, height: 28, rx: 14 }),
      svg("text", { class: "tag-text", x: 48 - width / 2, y: -31 }, text),
    ],
  );
}
