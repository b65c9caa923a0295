// The cards beside the stage. Each is left out where it has nothing to say.

import { classes, h } from "../dom.js";
import { counted, listed, number, signed } from "../format.js";
import { badge, numberCell } from "../widgets.js";
import { paidFor, pickOf } from "./choice-board.js";
import { thumbnail } from "./overview.js";
import { kindOf } from "./result.js";
import { ROBOT } from "./router.js";
import { rateOf } from "./setting.js";
import { palette, swatch } from "./tiles.js";
import { amountsInWords, ownAnswers, pathInWords, ruleOn, whose } from "./words.js";

const MOST_PLAYERS = 8;
const MOST_TERRAINS = 12;
const MOST_ANSWERS = 60;
const MOST_ANSWERS_IN_BRIEF = 6;

export const card = (title, ...content) =>
  h("section", { class: "card", "data-key": title }, h("h2", { class: "kicker" }, title), content);
export const more = (hidden, noun) =>
  hidden > 0 && h("p", { class: "note" }, `And ${counted(hidden, `more ${noun}`)}.`);

function nameOf(who, { names, seat }) {
  return who === ROBOT ? "Robot" : who === seat ? "You" : h("bdi", {}, names[who]);
}

/** In a large game: this seat and the first others. */
function someSeats({ names, seat }) {
  const first = [...names.keys()].slice(0, MOST_PLAYERS);
  return first.includes(seat) ? first : [...first.slice(0, -1), seat];
}

export function scoringCard({ briefing }) {
  const rule = ruleOn("score", briefing);
  return rule && card(rule.title, h("p", {}, rule.text));
}

export function reasonsCard({ explanation }) {
  const reasons = explanation?.map(({ title, text }) => [h("dt", {}, title), h("dd", {}, text)]);
  return reasons && card("Why the robot did that", h("dl", { class: "reasons" }, reasons));
}

export function legendCard(game) {
  const world = game.world.source ?? game.world;
  if (world.values || world.kind === "table")
    return world.hasPoints && card("Features", tastesNote(world));
  if (world.kind !== "grid") return null;
  const kinds = [...world.terrain.values()].sort((a, b) => b.points - a.points);
  const entries = kinds.slice(0, MOST_TERRAINS).map(({ symbol, amounts, isEnd }) => {
    const text = [amountsInWords(world.features, amounts), isEnd && "; ends the path"];
    const look = palette(world).get(symbol);
    return h(
      "li",
      {},
      swatch(look, isEnd),
      look.mark && h("b", { class: "mark" }, look.mark),
      h("span", {}, text),
    );
  });
  const wall =
    world.layout.symbols.includes("#") && h("li", {}, h("span", { class: "swatch wall" }), "wall");
  return card(
    "What the tiles are made of",
    h("ul", { class: "legend" }, entries, wall),
    more(kinds.length - MOST_TERRAINS, "kind"),
    world.hasPoints && tastesNote(world),
  );
}

function tastesNote({ weights, features }) {
  const tastes = weights.map((weight, at) => `${features[at]} ${signed(weight)}`);
  return h(
    "p",
    { class: "note" },
    `Your points for one of each: ${listed(tastes, MOST_TERRAINS)}.`,
  );
}

export function playersCard(game) {
  const { briefing, history, setting } = game;
  if (briefing.names.length === 1) return null;
  const rows = someSeats(briefing).map((who) => {
    const answers = (who !== briefing.seat && history.submitted.get(who)) || [];
    const isBot = briefing.bots.includes(who) || history.takenOver.has(who);
    const [tone, text] = standing(game, who, isBot);
    return h(
      "li",
      {},
      h(
        "span",
        { class: "who" },
        h("b", {}, nameOf(who, briefing)),
        isBot && h("span", { class: "muted" }, " (bot)"),
      ),
      badge(tone, text),
      answers.slice(0, MOST_ANSWERS_IN_BRIEF).map((answer) => {
        const { world, path } = setting.shownBy(answer);
        const isMenu = answer.question.paths ?? answer.question.options;
        return h(
          "div",
          { class: "shown" },
          world.layout && thumbnail(world, path, "other"),
          h("span", {}, isMenu && "picked: ", pathInWords(world, path)),
        );
      }),
      more(answers.length - MOST_ANSWERS_IN_BRIEF, "answer"),
    );
  });
  return card(
    "Players",
    h("ul", { class: "players" }, rows),
    more(briefing.names.length - MOST_PLAYERS, "player"),
  );
}

function standing({ history, seat }, who, isBot) {
  if (!history.isTurnOpen || history.submitted.has(who)) return ["good", "✓ done"];
  if (!isBot && !history.joined.has(who)) return ["warn", "not started"];
  return seat.progress.waitingFor?.includes(who) ? ["live", "playing"] : ["", "up later"];
}

export function pathsCard(game, round) {
  const { world, briefing } = game;
  if (world.kind === "choice") return null;
  const [{ isBots }] = ownAnswers(round.turns, briefing);
  const buttons = [ROBOT, ...someSeats(briefing)].map((who) =>
    watchButton(
      game,
      round,
      who,
      0,
      isBots && who === briefing.seat ? "Stand-in bot" : nameOf(who, briefing),
    ),
  );
  return card(
    "Watch a path",
    h("div", { class: "paths" }, buttons),
    more(briefing.names.length - MOST_PLAYERS, "player"),
  );
}

export function answersCard(game, round) {
  const { briefing, setting } = game;
  function button(who, { question, path, isBots }, place) {
    const world = setting.worldOf(question);
    const pick = world.kind === "choice" && `: ${world.actions[pickOf(path)]}`;
    const paid =
      who === briefing.seat &&
      world.hasPoints &&
      h(
        "span",
        { class: "note" },
        `paid ${number(rateOf(briefing, question) * world.points(path))}`,
      );
    return watchButton(game, round, who, place, [place + 1, pick, isBots && " (bot)"], paid);
  }
  const seats = new Set([briefing.seat, ...someSeats(briefing)]);
  const groups = [...seats].map((who) => {
    const answers = round.turns[0].answers[who];
    const buttons = answers.slice(0, MOST_ANSWERS).map((one, place) => button(who, one, place));
    const name = answers.some(({ isBots }) => isBots) ? "Your seat" : nameOf(who, briefing);
    const title = [name, ": ", counted(answers.length, "answer")];
    const list = [
      h("div", { class: "paths" }, buttons),
      more(answers.length - MOST_ANSWERS, "answer"),
    ];
    return who === briefing.seat
      ? h("div", { class: "answers" }, h("p", {}, h("b", {}, title)), list)
      : h("details", { class: "answers" }, h("summary", {}, title), list);
  });
  return card(
    "The robot and the answers",
    h("div", { class: "paths" }, watchButton(game, round, ROBOT, 0, "Robot")),
    groups,
    more(briefing.names.length - MOST_PLAYERS, "player"),
  );
}

/** Puts the robot's path, or one of a seat's answers, on the stage. */
function watchButton({ setting, briefing, router, root }, round, who, place, label, note) {
  const { world, path } =
    who === ROBOT
      ? { world: setting.robot, path: round.robot }
      : setting.shownBy(round.turns[0].answers[who][place]);
  function onclick() {
    router.watch(round, who, place);
    root.querySelector(".stage").scrollIntoView({ block: "nearest" });
  }
  const replay = router.replayOf(round);
  return h(
    "button",
    { "aria-pressed": replay.who === who && replay.number === place, onclick },
    world.layout && thumbnail(world, path, kindOf(who, briefing)),
    h("span", { class: "who" }, label),
    h("span", { class: "unseen" }, pathInWords(world, path)),
    note,
  );
}

export function turnsCard({ world, briefing }, turns) {
  if (briefing.asking || world.kind !== "choice" || !turns.length) return null;
  const others = someSeats(briefing).filter((who) => who !== briefing.seat);
  const pick = (path) => h("bdi", {}, world.actions[pickOf(path)]);
  const rows = turns.map((turn, index) => {
    const own = turn.paths[briefing.seat];
    const isRepeat = turns
      .slice(0, index)
      .some(({ paths }) => pickOf(paths[briefing.seat]) === pickOf(own));
    const theirs = others.map((who, at) => [
      at > 0 && ", ",
      nameOf(who, briefing),
      ": ",
      pick(turn.paths[who]),
    ]);
    return h(
      "tr",
      {},
      briefing.turns.count > 1 && h("td", {}, index + 1),
      h(
        "td",
        {},
        h("b", {}, pick(own)),
        isRepeat && " (again)",
        h("div", { class: "note" }, theirs),
      ),
      world.hasPoints && numberCell(number(paidFor(briefing, world, turn))),
    );
  });
  const head = [
    briefing.turns.count > 1 && h("th", {}, "Turn"),
    h("th", {}, `${whose(ownAnswers(turns, briefing))} pick`),
    world.hasPoints && numberCell("Paid", "th"),
  ];
  return card(
    "Picks",
    h("table", { class: "picks" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}

export function historyCard({ world, briefing, history: { rounds }, router }) {
  if (briefing.rounds === 1 || !rounds.length) return null;
  const figures = ({ demonstrationReturn, robotReturn, payoff }) => [
    briefing.beta * demonstrationReturn,
    robotReturn,
    payoff,
  ];
  const rows = rounds.map((round) => {
    const isOpen = router.round === round;
    const open = {
      class: classes("small", isOpen && "current"),
      "aria-current": isOpen,
      onclick: () => router.openRound(round),
    };
    const cells =
      world.hasPoints && figures(round.returns).map((value) => numberCell(number(value)));
    return h("tr", {}, h("td", {}, h("button", open, `Round ${round.round}`)), cells);
  });
  const total = rounds.reduce((sum, { returns }) => sum + returns?.payoff, 0);
  const head = h(
    "tr",
    {},
    h("td"),
    ["Own", "Robot", "Score"].map((name) => numberCell(name, "th")),
  );
  const foot = h("tr", {}, h("th", { colspan: 3 }, "Total"), numberCell(number(total), "th"));
  const parts = [
    world.hasPoints && h("thead", {}, head),
    h("tbody", {}, rows),
    world.hasPoints && h("tfoot", {}, foot),
  ];
  return card("Rounds", h("div", { class: "scroll" }, h("table", { class: "history" }, parts)));
}
