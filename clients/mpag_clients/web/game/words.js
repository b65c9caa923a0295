// The rules, for someone who has never heard of assistance games.

import { counted, duration, number, percent } from "../format.js";

export const nounOf = (world) => (world.kind === "choice" ? "pick" : "path");

export function pointsRule(world) {
  if (!world.hasPoints)
    return "This game has no points. Go by what you yourself would like the robot to do.";
  const secret =
    "These points are yours alone: other players have their own, and cannot see yours.";
  if (world.kind === "choice") return `Each option is worth the points shown on it. ${secret}`;
  if (world.kind === "table") return `Each move is worth the points shown on it. ${secret}`;
  return `You earn the number on the tile where you start, and again after each move, even if you stay put. ${secret}`;
}

export function taskRule({ world, briefing: { turns, order, names, timeLimit, onTimeout } }) {
  const noun = nounOf(world);
  const sees =
    order === "ORDER_SEQUENTIAL"
      ? `Players go one after another, and see the ${noun}s before theirs.`
      : `Nobody sees your ${noun} until all have sent theirs.`;
  const late =
    onTimeout === "ON_TIMEOUT_END" ? "the game ends for everyone" : "a bot plays for you";
  return [
    world.kind === "choice" ? pickingRule(turns) : walkingRule(world),
    names.length > 1 && sees,
    timeLimit && `You have ${duration(timeLimit)} for each ${noun}; after that ${late}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function pickingRule({ count }) {
  return count > 1 ? `Pick one option in each of ${count} turns.` : "Pick one option and send it.";
}

function walkingRule(world) {
  const moves = `Make ${counted(world.moveCount, "move")}.`;
  if (world.isDeterministic) return `${moves} You can undo them until you send your path.`;
  if (world.kind === "table")
    return `${moves} Chance has a say in where each leads, so none can be undone.`;
  return `${moves} The ground is slippery: ${percent(world.slip)} of moves go at random, and none can be undone.`;
}

export function robotRule({ world, briefing: { mechanismSummary, turns } }) {
  const stop =
    turns.stopProbability &&
    `After each turn there is a ${percent(turns.stopProbability)} chance that the round stops, and the robot picks at random.`;
  const sees = `The robot sees everyone's ${nounOf(world)}s, but not their points.`;
  return [sees, mechanismSummary, stop].filter(Boolean).join(" ");
}

export function scoreRule({ world, briefing: { beta, turns } }) {
  const noun = nounOf(world);
  const robot = `You get the points of the robot's ${noun}, counted with your numbers.`;
  if (beta === 0) return `${robot} Your own ${noun} earns nothing: it only steers the robot.`;
  const own = `You also get ${beta === 1 ? "" : `${number(beta)} × `}the points of your own ${noun}`;
  if (turns.count === 1) return `${robot} ${own}.`;
  if (turns.discount === 0) return `${robot} ${own}, in the first turn only.`;
  const fading =
    turns.discount < 1 ? ` Each turn pays ${percent(turns.discount)} of the turn before.` : "";
  return `${robot} ${own}s, but nothing for picking an option again.${fading}`;
}
