// The stage while a round is open: what to do now, the board for this kind of world, the controls.

import { h } from "../dom.js";
import { listed, number, signed } from "../format.js";
import { choiceBoard, choiceHint } from "./choice-board.js";
import { playerFigure, robotFigure } from "./figures.js";
import { gridControls, gridHint, gridMap } from "./grid-board.js";
import { mapView } from "./map.js";
import { questionTerms } from "./questions.js";
import { control, keyHint, stage, stat } from "./stage.js";
import { pathLog, tableActions, tableHint } from "./table-board.js";
import { nounOf } from "./words.js";
import { pathOf } from "./worlds.js";

export function boardStage(game) {
  const { world, seat, story, briefing } = game;
  // Between turns the seat has no path, so the one that it has just shown stays on the board.
  const path = seat.path ?? story.turns.at(-1)?.paths[briefing.seat];
  const stats = path &&
    world.kind !== "choice" && [
      stat("Moves left", number(world.movesLeft(path))),
      world.hasPoints && stat("Path points", number(world.points(path))),
    ];
  return stage(
    { ...prompt(game), stats, takesFocus: true },
    questionTerms(game),
    path && board(game, path),
    previewPanel(game),
  );
}

function board(game, path) {
  const { world, seat } = game;
  const answer = seat.preview?.answer;
  const ghost = answer && {
    path: pathOf(answer.robotTrajectory),
    figure: robotFigure(),
    kind: "robot",
  };
  const walker = { path, figure: playerFigure(), kind: "you" };
  const actions = (...buttons) => seat.isAsked && h("div", { class: "controls" }, buttons);
  if (world.kind === "choice") return [choiceBoard(game, path, ghost), actions(sendButton(game))];
  const undo = world.isDeterministic && undoButton(seat);
  if (world.kind === "grid") {
    return [gridMap(game, walker, ghost), actions(gridControls(game, undo, sendButton(game)))];
  }
  return [
    world.layout && h("div", { class: "compact" }, mapView(game, { walker, ghost })),
    tableActions(game, path),
    pathLog(world, path),
    actions(undo, world.isDeterministic && sendButton(game)),
  ];
}

function prompt(game) {
  const { world, seat, story, briefing } = game;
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
  const hasShown = seat.path ? !world.needsMove(seat.path) : !story.isTurnOpen;
  const sent = briefing.asking ? "You have answered every question." : `Your ${noun} is sent.`;
  const hint = takenOver ? "" : hasShown ? sent : "Your turn comes after theirs.";
  if (!others.length) return { title: "The robot is thinking…", hint: hasShown ? hint : "" };
  return { title: `Waiting for ${listed(others.map((other) => briefing.names[other]))}`, hint };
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

function previewPanel(game) {
  const { world, seat, briefing } = game;
  if (!briefing.preview || !seat.isAsked) return null;
  const { preview } = seat;
  const canAsk = seat.mayAct && !preview && (world.kind !== "choice" || seat.canSend);
  return h(
    "div",
    { class: "preview" },
    control(
      { class: "small" },
      canAsk,
      () => seat.askPreview(),
      "What would the robot do?",
      keyHint("P"),
    ),
    h(
      "p",
      { "aria-live": "polite" },
      preview && (preview.answer ? previewWords(game, preview) : "Asking…"),
    ),
    preview?.answer &&
      world.kind === "table" &&
      pathLog(world, pathOf(preview.answer.robotTrajectory)),
  );
}

function previewWords(
  { world, briefing },
  { filler, answer: { robotReturn, robotTrajectory, counted = [] } },
) {
  const noun = nounOf(world);
  const might = {
    grid: "It might take the dashed path",
    table: "It might take the path below",
    choice: `It might pick ${world.actions[robotTrajectory.actions?.[0] ?? 0]}`,
  }[world.kind];
  const worth =
    robotReturn === undefined ? "." : `, and earn you ${signed(robotReturn)} on average.`;
  const assumed = filler === null ? "" : ` with “${world.actions[filler]}” for its remaining moves`;
  const others = counted.length
    ? `and the last that you saw from ${listed(counted.map((other) => briefing.names[other]))}`
    : "and nobody else's";
  return `${might}${worth} That counts your ${noun}${assumed}, ${others}.`;
}
