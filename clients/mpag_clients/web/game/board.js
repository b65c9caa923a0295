// The stage while a round is open: what to do now, the board for this kind of world, the controls.

import { h } from "../dom.js";
import { listed, number, timeSpan } from "../format.js";
import { choiceBoard, choiceHint } from "./choice-board.js";
import { gridControls, gridHint, gridMap } from "./grid-board.js";
import { mapView } from "./map.js";
import { previewedPaths, previewPanel } from "./preview.js";
import { questionTerms } from "./questions.js";
import { playerSprite } from "./sprites.js";
import { control, keyHint, stage, stat } from "./stage.js";
import { pathLog, tableActions, tableHint } from "./table-board.js";
import { nounOf, REPLACEMENT_BOT } from "./words.js";

export function boardStage(game) {
  const { world, seat, history, briefing } = game;
  // Between turns the seat has no path, so the one that it has just shown stays on the board.
  const path = seat.path ?? history.turns.at(-1)?.paths[briefing.seat];
  const stats = path &&
    world.kind !== "choice" && [
      stat("Moves left", number(world.movesLeft(path))),
      world.hasPoints && stat("Path points", number(world.points(path))),
    ];
  return stage(
    { ...prompt(game), stats, takesFocus: true },
    waitingNote(game),
    questionTerms(game),
    path && board(game, path),
    previewPanel(game),
  );
}

function board(game, path) {
  const { world, seat } = game;
  const ghosts = previewedPaths(seat);
  const walker = { path, sprite: playerSprite(), kind: "you" };
  const actions = (...buttons) => seat.isAsked && h("div", { class: "controls" }, buttons);
  if (world.kind === "choice") return [choiceBoard(game, path, ghosts), actions(sendButton(game))];
  const undo = world.isDeterministic && undoButton(seat);
  if (world.kind === "grid") {
    return [gridMap(game, walker, ghosts), actions(gridControls(game, undo, sendButton(game)))];
  }
  return [
    world.layout && h("div", { class: "compact" }, mapView(game, { walker, ghosts })),
    tableActions(game, path),
    pathLog(world, path),
    actions(undo, world.isDeterministic && sendButton(game)),
  ];
}

function prompt(game) {
  const { world, seat, history, briefing } = game;
  const noun = nounOf(world);
  if (seat.sending && seat.isAsked && world.isDeterministic)
    return { title: `Sending your ${noun}…`, hint: "" };
  if (seat.canSend) {
    const instead = world.kind === "choice" ? "pick another" : "undo to change it";
    return { title: `Your ${noun} is ready`, hint: `Send it, or ${instead}.` };
  }
  if (seat.isAsked) {
    const hint = { grid: gridHint, choice: choiceHint, table: tableHint }[world.kind](game);
    const pick = world.source?.kind === "choice" || !world.paths ? "Pick an option" : "Pick a path";
    return { title: world.kind === "choice" ? pick : "Show the robot a path", hint };
  }
  const { waitingFor = [], takenOver } = seat.progress;
  if (briefing.asking && waitingFor.includes(briefing.seat) && !takenOver)
    return { title: "One moment…", hint: seat.path ? `Your ${noun} is sent.` : "" };
  const others = waitingFor.filter((other) => other !== briefing.seat);
  const hasShown = seat.path ? !world.needsMove(seat.path) : !history.isTurnOpen;
  const sent = briefing.asking ? "You have answered every question." : `Your ${noun} is sent.`;
  const hint = takenOver
    ? `${REPLACEMENT_BOT} plays your seat.`
    : hasShown
      ? sent
      : "Your turn comes after theirs.";
  if (!others.length) return { title: "The robot is thinking…", hint: hasShown ? hint : "" };
  return { title: `Waiting for ${listed(others.map((other) => briefing.names[other]))}`, hint };
}

function waitingNote({ briefing, seat }) {
  const { waitingFor = [] } = seat.progress;
  const isPerson = (who) => who !== briefing.seat && !briefing.bots.includes(who);
  if (waitingFor.includes(briefing.seat) || !waitingFor.some(isPerson)) return null;
  const seconds = seat.secondsToWait;
  const clock =
    seconds !== null && h("b", { role: "timer" }, `They have ${timeSpan(seconds)} left. `);
  return h("p", { class: "waiting" }, clock, briefing.waitingRemark);
}

function undoButton(seat) {
  return control({}, seat.canUndo, () => seat.undo(), "Undo", keyHint("U"));
}

function sendButton({ world, seat }) {
  const attributes = { class: "go wide", "data-key": "send" };
  return control(
    attributes,
    seat.canSend,
    () => seat.send(),
    `Send ${nounOf(world)}`,
    keyHint("Enter"),
  );
}
