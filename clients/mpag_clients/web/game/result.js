// A decided round: what the robot did, and how the score comes about.

import { h } from "../dom.js";
import { number } from "../format.js";
import { choiceResult, pickOf } from "./choice-board.js";
import { mapView } from "./map.js";
import { ROBOT } from "./router.js";
import { icon, playerSprite, robotSprite } from "./sprites.js";
import { keyHint, stage, stat } from "./stage.js";
import { pathLog } from "./table-board.js";
import { nounOf, ownAnswers, REPLACEMENT_BOT, ruleOn, whose } from "./words.js";

export const kindOf = (who, { seat }) => (who === ROBOT ? "robot" : who === seat ? "you" : "other");

export function resultStage(game, round) {
  const { world, briefing, router, history } = game;
  const takesFocus = Boolean(history.ended);
  const { who, number: answer, path } = router.replayOf(round);
  const kind = kindOf(who, briefing);
  const walker = {
    path,
    kind,
    sprite: who === ROBOT ? robotSprite() : playerSprite(kind === "other"),
  };
  const when = briefing.asking && who !== ROBOT ? ` in question ${answer + 1}` : "";
  const isReplaced = kind === "you" && round.turns[0].answers[who][answer].isBots;
  const name = isReplaced
    ? REPLACEMENT_BOT
    : { robot: "The robot", you: "You", other: briefing.names[who] }[kind];
  if (world.kind === "choice") {
    const title = `${name} picked ${world.actions[pickOf(path)]}${when}`;
    const hint = round.coinRemark ?? "";
    return stage({ title, hint, takesFocus }, choiceResult(game, walker));
  }
  const title = kind === "you" && !isReplaced ? "Your path" : `${name}'s path`;
  const hint = world.hasPoints ? "Counted with your points." : "";
  const stats = world.hasPoints && stat("Path points", number(world.points(path)));
  return stage(
    { title: title + when, hint, stats, takesFocus },
    world.layout && mapView(game, { walker }),
    world.kind === "table" && pathLog(world, path),
    h(
      "div",
      { class: "controls" },
      h("button", { onclick: () => router.watch(round, who, answer) }, "Watch again"),
    ),
  );
}

export function resultCard(game, round) {
  const { world, briefing } = game;
  const name = briefing.rounds > 1 ? ` in round ${round.round}` : "";
  return h(
    "section",
    { class: "card result" },
    h(
      "h2",
      { class: "kicker" },
      world.hasPoints ? `Your score${name}` : `The robot has acted${name}`,
    ),
    world.hasPoints && score(game, round),
    onward(game, round),
  );
}

function score(game, round) {
  const { setting, briefing } = game;
  const { demonstrationReturn, robotReturn, payoff } = round.returns;
  const noun = nounOf(setting.robot);
  const line = (sprite, label, sum, value) =>
    h(
      "p",
      {},
      icon(sprite),
      h("span", {}, label),
      h("span", { class: "muted" }, sum),
      h("b", {}, number(value)),
    );
  const what = briefing.asking ? "answers" : noun + (briefing.turns.count > 1 ? "s" : "");
  const own = `${whose(ownAnswers(round.turns, briefing))} ${what}`;
  const ownSum = `${number(briefing.beta)} × ${number(demonstrationReturn)} =`;
  return [
    h("p", { class: "score" }, number(payoff)),
    h(
      "div",
      { class: "split" },
      line(playerSprite(), own, ownSum, briefing.beta * demonstrationReturn),
      line(robotSprite(), `The robot's ${noun}`, "", robotReturn),
    ),
    h("p", { class: "note" }, averaging(game, round)),
  ];
}

function averaging({ setting, briefing }, round) {
  const { robotReturn } = round.returns;
  const sampled = setting.robot.points(round.robot);
  if (number(sampled) === number(robotReturn)) return "";
  return `${ruleOn("chance", briefing).text} This one is worth ${number(sampled)}.`;
}

function onward({ history, seat, router }, round) {
  if (history.ended) return null;
  const next = history.rounds.length + 1;
  const label =
    round.round === history.rounds.length ? `Go on to round ${next}` : `Back to round ${next}`;
  return [
    h(
      "button",
      { class: "primary wide onward", "data-start": true, onclick: () => router.backToBoard() },
      label,
      keyHint("Enter"),
    ),
    seat.secondsLeft !== null &&
      h("p", { class: "note" }, `Your time for round ${next} is already running.`),
  ];
}
