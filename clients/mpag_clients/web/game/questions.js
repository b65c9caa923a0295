// What a game with questions adds to the screens: the terms of the open question, and the place
// where the robot will act.

import { h } from "../dom.js";
import { brief, counted, listed, percent, signed } from "../format.js";
import { numberCell } from "../widgets.js";
import { card, more } from "./cards.js";
import { mapView } from "./map.js";
import { rateOf } from "./setting.js";
import { robotSprite } from "./sprites.js";
import { prospect } from "./table-board.js";
import { heat, largestOf, swatch } from "./tiles.js";
import { amountsInWords } from "./words.js";

const MOST_ROWS = 100;

export function questionCount({ briefing: { asking }, seat }) {
  return `Question ${seat.questionNumber + 1} of ${asking.adaptive ? "up to " : ""}${asking.count}`;
}

export function questionTerms({ briefing, setting, seat, world }) {
  if (!briefing.asking || !seat.path) return null;
  const { question } = seat;
  const left = briefing.asking.count - seat.questionNumber - 1;
  const rate = rateOf(briefing, question);
  const name = setting.names[question.world ?? 0];
  const terms = [
    left
      ? `${briefing.asking.adaptive ? "At most " : ""}${counted(left, "more question")} after this`
      : "The last question",
    world.hasPoints &&
      (rate ? `Pays ${percent(rate)} of its points` : "Pays nothing: it only steers the robot"),
    name && ["In ", h("bdi", {}, name)],
    world.slip > 0 && `Slippery: ${percent(world.slip)} of moves go at random`,
    !world.isDeterministic && "Each move is final",
  ];
  const items = terms.filter(Boolean).map((term) => h("li", {}, term));
  return h("ul", { class: "terms" }, items);
}

export function robotCard(game) {
  if (!game.briefing.asking) return null;
  const world = game.setting.robot;
  const content =
    world === game.world
      ? h("p", {}, world.kind === "choice" ? "Among these same options." : "In this same place.")
      : world.kind === "choice"
        ? optionList(world)
        : [startMap(game, world), h("p", { class: "note" }, outlook(world)), moveList(world)];
  return card("Where the robot will act", h("div", { class: "destination" }, content));
}

function startMap(game, world) {
  const path = { states: world.starts.slice(0, 1), actions: [] };
  const walker = { path, sprite: robotSprite(), kind: "robot" };
  return world.layout && mapView(game.within(world), { walker });
}

function outlook(world) {
  const starts = listed(world.starts.map((state) => world.stateName(state)));
  const from = world.starts.length > 1 ? `one of these: ${starts}` : starts;
  const slip = world.slip > 0 ? `, and ${percent(world.slip)} of them go at random` : "";
  return `It starts at ${from}. It has ${counted(world.moveCount, "move")}${slip}.`;
}

function optionList(world) {
  const largest = largestOf(world.worths);
  const items = world.actions.slice(0, MOST_ROWS).map((name, option) => {
    const worth = world.reward(0, option);
    const holds = world.values && amountsInWords(world.features, world.values[option]);
    return h(
      "li",
      {},
      world.hasPoints && swatch({ colour: heat(worth, largest), label: brief(worth) }),
      h("span", {}, h("b", {}, name), holds && `: ${holds}`),
    );
  });
  return [h("ul", { class: "legend" }, items), more(world.actions.length - MOST_ROWS, "option")];
}

/** A table world's points are on its moves, so no map shows them. */
function moveList(world) {
  if (world.kind !== "table") return null;
  const moves = world.actions.length;
  const shown = Math.min(world.stateCount, Math.ceil(MOST_ROWS / moves));
  const rows = Array.from({ length: shown * moves }, (_, row) => {
    const [state, action] = [Math.floor(row / moves), row % moves];
    const { gain, lines } = prospect(world, state, action);
    return h(
      "tr",
      {},
      h("th", {}, action === 0 && world.stateName(state)),
      h("td", {}, world.actions[action]),
      world.hasPoints && numberCell(signed(gain)),
      h("td", { class: "leads" }, lines),
    );
  });
  return h(
    "details",
    {},
    h("summary", {}, "Its moves"),
    h("div", { class: "scroll" }, h("table", {}, h("tbody", {}, rows))),
    more(world.stateCount - shown, "state"),
  );
}
