// Any finite world, plainly: the state that one is in, and what each move is worth and may lead to.

import { h } from "../dom.js";
import { percent, signed } from "../format.js";
import { control, keyHint } from "./stage.js";
import { heat, largestOf } from "./tiles.js";
import { directionOf } from "./words.js";

const LOGGED_STEPS = 40;
const MOST_OUTCOMES = 4;

export function tableActions({ world, seat }, path) {
  if (!seat.isAsked || !world.needsMove(path)) return null;
  const state = path.states.at(-1);
  const rewards = world.actions.map((_, action) => world.reward(state, action));
  const [largest, isLast] = [
    largestOf(rewards),
    path.states.length === world.horizon || world.isEnd(state),
  ];
  const options = world.actions.map((name, action) =>
    control(
      { class: "option", style: { "--tile": heat(rewards[action], largest) } },
      seat.canMove,
      () => seat.move(action),
      h("span", { class: "name" }, name),
      world.hasPoints && h("span", { class: "worth" }, signed(rewards[action])),
      h("span", { class: "pays" }, isLast ? "Ends the path" : leadsTo(world, state, action)),
      action < 9 && keyHint(action + 1),
    ),
  );
  return [
    h("p", { class: "state" }, h("span", {}, "You are in "), h("b", {}, world.stateName(state))),
    h("div", { class: "options", role: "group", "aria-label": "Moves" }, options),
  ];
}

export function leadsTo(world, state, action) {
  const outcomes = world.outcomes(state, action);
  const line = ([next, chance]) =>
    `${outcomes.length > 1 ? percent(chance) : "→"} ${seenFrom(world, state, next)}`;
  const hidden = outcomes.length - MOST_OUTCOMES;
  const lines = [...outcomes.slice(0, MOST_OUTCOMES).map(line), hidden > 0 && `or ${hidden} more`];
  return lines.map((text) => h("span", {}, text));
}

/** On a map, a cell next door is easier to find by its direction than by its name. */
const seenFrom = (world, state, next) => directionOf(world, state, next) ?? world.stateName(next);

export function tableHint({ world, seat }) {
  const { states, actions } = seat.path;
  if (!actions.length)
    return `Choose a move.${world.layout && world.ends.size ? " A flag ends the path." : ""}`;
  return `“${world.actions[actions.at(-1)]}” led to ${world.stateName(states.at(-1))}.`;
}

export function pathLog(world, { states, actions }) {
  const first = Math.max(0, states.length - LOGGED_STEPS);
  const steps = states.slice(first).map((state, offset) => {
    const action = actions[first + offset];
    const isSettled = action !== undefined || !world.actionMatters(state);
    const worth = world.hasPoints && isSettled && signed(world.reward(state, action));
    const done = [world.actions[action], worth].filter(Boolean).join(": ");
    return h("li", {}, h("b", {}, world.stateName(state)), h("span", {}, done));
  });
  return h("ol", { class: "log", start: first + 1, "aria-label": "The path so far" }, steps);
}
