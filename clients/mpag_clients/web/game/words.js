// Words that several screens share. The rules themselves come from the server.

import { number } from "../format.js";
import { MOVES } from "./worlds.js";

const LEGS_NAMED = 12;

/** What plays this seat when its player does not. */
export const REPLACEMENT_BOT = "The stand-in bot";

/** "Your", unless a bot gave any of this seat's answers. */
export function whose(answers) {
  const bots = answers.filter(({ isBots }) => isBots).length;
  return !bots
    ? "Your"
    : bots < answers.length
      ? "Your and the stand-in bot's"
      : `${REPLACEMENT_BOT}'s`;
}

export const ownAnswers = (turns, { seat }) => turns.flatMap(({ answers }) => answers[seat]);

export const nounOf = (world) => (world.kind === "choice" ? "pick" : "path");

/** Such as "fruit 2, shade 1". */
export const amountsInWords = (features, amounts) =>
  features
    .flatMap((name, at) => (amounts[at] ? `${name} ${number(amounts[at])}` : []))
    .join(", ") || "nothing";

export const ruleOn = (topic, { rules }) => rules.find((rule) => rule.topic === topic);

/** Where a path goes, as reports caption it: "up×2, wait, right, then stays". */
export function pathInWords(world, { states, actions }) {
  if (world.kind === "choice") return world.actions[actions[0]] ?? "no move";
  const runs = [];
  for (const [step, action] of actions.entries()) {
    const [from, to = from] = states.slice(step, step + 2);
    if (world.layout && step === states.length - 1) break;
    const name = world.layout ? stepOnMap(world, from, to) : world.actions[action];
    const arrival = world.layout || from === to ? "" : ` → ${world.stateName(to)}`;
    const last = runs.at(-1);
    if (last?.name === name && !last.arrival) Object.assign(last, { arrival }).count++;
    else runs.push({ name, arrival, count: 1 });
  }
  const legs = runs.map(
    ({ name, count, arrival }) => name + (count > 1 ? `×${count}` : "") + arrival,
  );
  if (world.layout && runs.at(-1)?.name === "wait") {
    legs.pop();
    if (legs.length) legs.push("then stays");
  }
  if (legs.length > LEGS_NAMED)
    legs.splice(LEGS_NAMED - 2, Infinity, `… ${actions.length} moves in all`);
  return legs.join(", ") || "stays at the start";
}

const stepOnMap = (world, from, to) =>
  from === to ? "wait" : (directionOf(world, from, to) ?? `to ${world.stateName(to)}`);

/** The name of the move between two cells of a map, if one move joins them. */
export function directionOf({ layout }, from, to) {
  if (!layout?.has(from) || !layout.has(to)) return undefined;
  const [[row, column], [toRow, toColumn]] = [layout.cell(from), layout.cell(to)];
  return MOVES.find(({ down, right }) => row + down === toRow && column + right === toColumn)?.name;
}
