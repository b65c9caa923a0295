// Puts a screen together: the header, the stage on which things move, and the cards beside it.

import { h } from "../dom.js";
import { sentence } from "../format.js";
import { messageCard } from "../widgets.js";
import { boardStage } from "./board.js";
import {
  answersCard,
  historyCard,
  legendCard,
  pathsCard,
  playersCard,
  reasonsCard,
  scoringCard,
  turnsCard,
} from "./cards.js";
import { questionCount, robotCard } from "./questions.js";
import { resultCard, resultStage } from "./result.js";
import { rulesView } from "./rules.js";
import { clock } from "./stage.js";
import { ruleOn } from "./words.js";

/** When `key` changes, the player is somewhere new, and the focus moves there. */
export function screenOf(game) {
  const { briefing, seat, history } = game;
  const [key, body] = bodyOf(game);
  const title = `${seat.isAsked ? "Your move · " : history.ended ? "Game over · " : ""}${heading(briefing)}`;
  return { key, title, content: [header(game), notice(game), h("div", { "data-key": key }, body)] };
}

/** Never the scenario's name, which is the host's and can give a treatment away. */
const heading = (briefing) => ruleOn("game", briefing).title;

function bodyOf(game) {
  const { briefing, router, seat, history } = game;
  if (router.showsRules) return ["rules", rulesView(game)];
  const { round } = router;
  if (round) {
    const shown = briefing.asking ? answersCard(game, round) : pathsCard(game, round);
    const cards = [
      reasonsCard(round),
      shown,
      turnsCard(game, round.turns),
      legendCard(game),
      historyCard(game),
    ];
    return [
      `result ${round.round}`,
      columns(resultStage(game, round), resultCard(game, round), cards),
    ];
  }
  if (history.ended) return ["ended", messageCard(...ending(game))];
  const cards = [
    robotCard(game),
    legendCard(game),
    scoringCard(game),
    turnsCard(game, history.turns),
    playersCard(game),
  ];
  return [`board ${seat.questionNumber}`, columns(boardStage(game), cards, historyCard(game))];
}

function columns(stage, ...cards) {
  return h("div", { class: "columns" }, stage, h("div", { class: "stack side" }, cards));
}

function header(game) {
  const { briefing, seat, history, router } = game;
  const { round, turn } = seat.progress;
  const where = [
    h("span", {}, "You are ", h("b", {}, h("bdi", {}, briefing.names[briefing.seat]))),
    !history.ended &&
      briefing.rounds > 1 &&
      h("span", {}, `Round ${router.round?.round ?? round} of ${briefing.rounds}`),
    !history.ended &&
      !router.round &&
      briefing.turns.count > 1 &&
      h("span", {}, `Turn ${turn} of ${briefing.turns.count}`),
    !history.ended && !router.round && briefing.asking && h("span", {}, questionCount(game)),
  ];
  return h(
    "header",
    { class: "game-header" },
    h("img", { src: "/static/icon.svg", alt: "" }),
    h("div", {}, h("h1", {}, heading(briefing)), h("p", { class: "where" }, where)),
    clock(seat.secondsLeft, briefing.timeLimit),
    !router.showsRules &&
      h("button", { class: "small", onclick: () => router.openRules() }, "Rules"),
  );
}

function notice(game) {
  const { briefing, history, seat, saysFarewell } = game;
  const callout = (tone, title, text) =>
    h("p", { class: `callout ${tone}` }, h("b", {}, title, ". "), text);
  const why = history.takenOver.get(briefing.seat);
  const takeover = `${sentence(why ?? "")} ${history.ended ? "You can see how it went." : "The bot keeps it until the game ends, and you can watch."}`;
  return h(
    "div",
    { class: "notices", role: "status" },
    history.ended &&
      history.rounds.length > 0 &&
      (saysFarewell || !isFinished(history.ended)) &&
      callout(isFinished(history.ended) ? "good" : "warn", ...ending(game)),
    why !== undefined && callout("warn", "A bot has taken over your seat", takeover),
    seat.problem && callout("bad", "That did not work", seat.problem),
  );
}

const isFinished = ({ status }) => status === "STATUS_FINISHED";

function ending({ history: { ended }, saysFarewell }) {
  if (isFinished(ended)) return ["This game is over", "Thank you for playing."];
  const title =
    ended.status === "STATUS_CANCELLED" ? "This game was cancelled" : "This game broke off";
  // A reason may begin with a player's name, whose case must stay.
  const why = ended.reason ? `Why: ${ended.reason}. ` : "";
  return [title, why + (saysFarewell ? "There is nothing more for you to do." : "")];
}
