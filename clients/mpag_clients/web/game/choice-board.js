// Picking among options, which in a comparison are paths.

import { classes, h, memo } from "../dom.js";
import { number, percent, shortened } from "../format.js";
import { pathPicture } from "./map.js";
import { rateOf } from "./setting.js";
import { icon, playerSprite, robotSprite } from "./sprites.js";
import { control, keyHint } from "./stage.js";
import { pathLog } from "./table-board.js";
import { heat, largestOf, worthView } from "./tiles.js";
import { amountsInWords, pathInWords } from "./words.js";

export const pickOf = (path) => path.actions[0] ?? 0;

export function choiceBoard(game, path, previewed) {
  const { world, seat } = game;
  const { isAsked, mayAct } = seat;
  const largest = largestOf(world.worths);
  const chances = new Map(previewed.map(({ path, chance }) => [pickOf(path), chance]));
  function button(option, isPicked, chance, pays) {
    const sprites = [isPicked && playerSprite(), chance && robotSprite()];
    const attributes = { ...look(world, option, isPicked, largest), "aria-pressed": isPicked };
    const odds = chance && h("b", {}, `Robot: ${percent(chance)}`);
    const note = isAsked && [pays, odds].filter(Boolean).map((one) => h("span", {}, one));
    const content = [
      face(world, option, sprites, note),
      isAsked && !world.paths && option < 9 && keyHint(option + 1),
    ];
    return control(attributes, mayAct, () => seat.pick(option), content);
  }
  const options = world.actions.map((_, option) => {
    const facts = [option, path.actions[0] === option, chances.get(option), payNote(game, option)];
    return memo([world, isAsked, mayAct, ...facts], () => button(...facts));
  });
  const kind = classes("options", world.paths && "menu");
  return h("div", { class: kind, role: "group", "aria-label": "Options" }, options);
}

export function choiceResult({ world }, { path, sprite, kind }) {
  const largest = largestOf(world.worths);
  const options = world.actions.map((_, option) => {
    const isPicked = pickOf(path) === option;
    return h(
      "div",
      look(world, option, isPicked, largest),
      face(world, option, [isPicked && sprite]),
    );
  });
  return h("div", { class: classes("options decided", kind, world.paths && "menu") }, options);
}

export function choiceHint({ world, history, briefing }) {
  if (world.paths)
    return `${world.hasPoints ? "Counted with your points. " : ""}Pick one, then send it.`;
  const last = history.turns.at(-1);
  if (!last)
    return briefing.turns.count > 1
      ? `This is the first of ${briefing.turns.count} turns.`
      : "Then send it.";
  const path = last.paths[briefing.seat];
  const paid = world.hasPoints ? `, which paid ${number(paidFor(briefing, world, last))}` : "";
  return `Last turn ${last.answers[briefing.seat][0].isBots ? "a bot" : "you"} picked ${shortened(world.actions[pickOf(path)])}${paid}.`;
}

/** What a turn's own pick adds to the score. */
export const paidFor = ({ beta, seat }, world, { share, paths }) =>
  beta * share * world.points(paths[seat]);

function look(world, option, isPicked, largest) {
  const colour = heat(world.reward(0, option), largest);
  return { class: classes("option", isPicked && "picked"), style: { "--tile": colour } };
}

function face(world, option, sprites, note) {
  const about = description(world, option);
  return [
    h("span", { class: "name" }, world.actions[option]),
    world.paths && picture(world, world.paths[option]),
    world.hasPoints && worthView(world.reward(0, option)),
    about && h("span", { class: "pays" }, about),
    note && h("span", { class: "pays" }, note),
    h("span", { class: "on-top" }, sprites.filter(Boolean).map(icon)),
  ];
}

function picture({ source, paths }, path) {
  return [
    source.layout && pathPicture(source, path, paths),
    source.kind === "table" && pathLog(source, path),
  ];
}

function description({ source, paths, features, values }, option) {
  if (!paths) return values && amountsInWords(features, values[option]);
  const holds = source.values && description(source, pickOf(paths[option]));
  return source.kind !== "table" && [pathInWords(source, paths[option]), holds && `: ${holds}`];
}

function payNote({ world, history, briefing, seat: { question } }, option) {
  const { turns, beta, seat } = briefing;
  const rate = question && world.hasPoints && rateOf(briefing, question);
  if (rate) return `Pays ${number(rate * world.reward(0, option))}`;
  if (turns.count === 1) return null;
  const pays = world.hasPoints && beta > 0;
  if (history.turns.some(({ paths }) => pickOf(paths[seat]) === option)) {
    return pays ? "Repeat: pays 0" : "Picked before";
  }
  const share = turns.discount ** history.turns.length;
  return pays ? `Pays ${number(beta * share * world.reward(0, option))} now` : null;
}
