// The first screen: the whole game in three steps and a sum.

import { h } from "../dom.js";
import { brief, counted, number } from "../format.js";
import { icon, playerFigure, robotFigure } from "./figures.js";
import { keyHint } from "./stage.js";
import { heat, largestOf, swatch } from "./tiles.js";
import { nounOf, pointsRule, robotRule, scoreRule, taskRule } from "./words.js";

export function rulesView(game) {
  const { world, briefing, pager, memory, story } = game;
  const noun = nounOf(world);
  const others = briefing.names.length - 1;
  const company = others
    ? `One robot works for you and ${counted(others, "other player")}.`
    : "A robot works for you.";
  const upTo = briefing.untilSettled ? "up to " : "";
  const rounds = briefing.rounds > 1 ? ` There are ${upTo}${briefing.rounds} rounds.` : "";
  const start = { class: "primary", "data-start": true, onclick: () => pager.closeRules() };
  return h(
    "section",
    { class: "rules" },
    h("h2", {}, "Teach the robot"),
    h("p", { class: "lead" }, `${company} It learns only by watching.${rounds}`),
    h(
      "ol",
      {},
      step(
        samples(world),
        world.hasPoints ? "Know your points" : "Know your mind",
        pointsRule(world),
      ),
      step(icon(playerFigure()), `Show it your ${noun}`, taskRule(game)),
      step(
        icon(robotFigure()),
        others ? "It acts for everyone" : "It acts for you",
        robotRule(game),
      ),
    ),
    world.hasPoints &&
      h("div", { class: "card sum" }, formula(briefing, noun), h("p", {}, scoreRule(game))),
    h(
      "button",
      start,
      memory.get("knowsRules") || story.ended ? "Back to the game" : "Start playing",
      keyHint("Enter"),
    ),
  );
}

function step(picture, title, text) {
  const art = h("div", { class: "art", "aria-hidden": true }, picture);
  return h("li", { class: "card" }, art, h("h3", {}, title), h("p", {}, text));
}

/** The least, a middling and the best of what this player can meet. */
function samples(world) {
  if (!world.hasPoints || world.kind === "table")
    return swatch({ colour: heat(1, 1), label: world.hasPoints ? "+" : "?" });
  const all =
    world.kind === "grid" ? [...world.terrain.values()].map(({ points }) => points) : world.weights;
  const sorted = [...new Set(all)].sort((a, b) => a - b);
  const chosen = new Set([sorted[0], sorted[sorted.length >> 1], sorted.at(-1)]);
  return [...chosen].map((points) =>
    swatch({ colour: heat(points, largestOf(all)), label: brief(points) }),
  );
}

function formula({ beta, turns }, noun) {
  const term = (figure, text) => h("span", { class: "term" }, icon(figure), text);
  return h(
    "p",
    { class: "formula" },
    h("span", {}, "Your score ="),
    term(robotFigure(), `the robot's ${noun}`),
    beta > 0 &&
      h(
        "span",
        { class: "more" },
        beta === 1 ? "+" : `+ ${number(beta)} ×`,
        term(playerFigure(), `your ${noun}${turns.count > 1 ? "s" : ""}`),
      ),
  );
}
