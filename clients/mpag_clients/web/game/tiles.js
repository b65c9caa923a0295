// How a tile looks. Its number says all that its colour does.

import { classes, h } from "../dom.js";
import { brief, signed } from "../format.js";

const [ZERO, GAIN, LOSS] = [
  [243, 241, 234],
  [74, 168, 214],
  [236, 138, 66],
];
const WITHOUT_POINTS = [
  "#f3f1ea",
  "#a8d8f0",
  "#f5c9a0",
  "#a9e0c8",
  "#e8c1dc",
  "#f3e59b",
  "#cfc6ee",
];
const WALL = "#0c1826";
const paletteOf = new WeakMap();

/** Orange for a loss, paper for nothing and blue for a gain; always light enough for dark text. */
export function heat(points, largest) {
  const share = largest ? points / largest : 0;
  const full = share > 0 ? GAIN : LOSS;
  return `rgb(${ZERO.map((zero, channel) => Math.round(zero + Math.abs(share) * (full[channel] - zero)))})`;
}

export const largestOf = (values) =>
  values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/**
 * By the map's symbol: its colour, its label and a mark that tells its kind. A table world's points
 * are on its moves instead.
 */
export function palette(world) {
  if (!paletteOf.has(world)) paletteOf.set(world, newPalette(world));
  return paletteOf.get(world);
}

function newPalette({ layout, terrain, hasPoints }) {
  const looks = new Map([["#", { colour: WALL, label: "" }]]);
  if (terrain && hasPoints) {
    const largest = largestOf([...terrain.values()].map(({ points }) => points));
    for (const { symbol, amounts, points } of terrain.values()) {
      // Tiles that are worth the same to this player can differ to the robot.
      const mark = amounts.some(Boolean) && symbol;
      looks.set(symbol, { colour: heat(points, largest), label: brief(points), mark });
    }
    return looks;
  }
  const counts = new Map();
  for (const symbol of layout.symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  counts.delete("#");
  const commonestFirst = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  commonestFirst.forEach((symbol, rank) => {
    looks.set(symbol, { colour: WITHOUT_POINTS[rank % WITHOUT_POINTS.length], label: symbol });
  });
  return looks;
}

/** The large number on a card, which shrinks to stay on one line. */
export function worthView(points) {
  const text = signed(points);
  return h("span", { class: "worth", style: { "--length": text.length } }, text);
}

export function swatch({ colour, label }, isEnd = false) {
  return h(
    "span",
    { class: classes("swatch", isEnd && "end"), style: { background: colour } },
    label,
  );
}
