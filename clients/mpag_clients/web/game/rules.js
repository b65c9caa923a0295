// The first screen: the whole game in three steps and a sum.

import { h } from "../dom.js";
import { brief, number } from "../format.js";
import { icon, playerSprite, robotSprite } from "./sprites.js";
import { keyHint } from "./stage.js";
import { heat, largestOf, swatch } from "./tiles.js";
import { nounOf, ruleOn } from "./words.js";

export function rulesView({ setting, briefing, router, storage, history }) {
  const rule = (topic) => ruleOn(topic, briefing);
  const start = { class: "primary", "data-start": true, onclick: () => router.closeRules() };
  return h(
    "section",
    { class: "rules" },
    h("h2", {}, "How to play"),
    h("p", { class: "lead" }, rule("game").text),
    h(
      "ol",
      {},
      step(samples(setting.worlds[0]), rule("points")),
      step(icon(playerSprite()), rule("task")),
      step(icon(robotSprite()), rule("robot")),
    ),
    rule("score") &&
      h(
        "div",
        { class: "card sum" },
        formula(briefing, nounOf(setting.robot)),
        h("p", {}, `${rule("score").text} ${rule("chance").text}`),
      ),
    h(
      "button",
      start,
      storage.get("knowsRules") || history.ended ? "Back to the game" : "Start playing",
      keyHint("Enter"),
    ),
  );
}

function step(picture, { title, text }) {
  const art = h("div", { class: "art", "aria-hidden": true }, picture);
  return h("li", { class: "card" }, art, h("h3", {}, title), h("p", {}, text));
}

/** The least, a middling and the best of what this player can meet. */
function samples(world) {
  if (!world.hasPoints || world.kind === "table")
    return swatch({ colour: heat(1, 1), label: world.hasPoints ? "+" : "?" });
  const all =
    world.kind === "grid" ? [...world.terrain.values()].map(({ points }) => points) : world.worths;
  const sorted = [...new Set(all)].sort((a, b) => a - b);
  const chosen = new Set([sorted[0], sorted[sorted.length >> 1], sorted.at(-1)]);
  return [...chosen].map((points) =>
    swatch({ colour: heat(points, largestOf(all)), label: brief(points) }),
  );
}

function formula({ beta, turns, asking }, noun) {
  const own = asking
    ? "your answers, each by its share"
    : `your ${noun}${turns.count > 1 ? "s" : ""}`;
  const term = (sprite, text) => h("span", { class: "term" }, icon(sprite), text);
  return h(
    "p",
    { class: "formula" },
    h("span", {}, "Your score ="),
    term(robotSprite(), `the robot's ${noun}`),
    beta > 0 &&
      h(
        "span",
        { class: "more" },
        beta === 1 ? "+" : `+ ${number(beta)} ×`,
        term(playerSprite(), own),
      ),
  );
}
