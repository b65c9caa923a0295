// Asking what the robot would do. The server says what it may do; the round draws the luck anew.

import { h } from "../dom.js";
import { listed, percent, signed } from "../format.js";
import { control, keyHint } from "./stage.js";
import { pathLog } from "./table-board.js";
import { nounOf } from "./words.js";
import { pathOf } from "./worlds.js";

/** {path, chance} for each path of the latest preview. */
export const previewedPaths = ({ preview }) =>
  (preview?.answer?.paths ?? []).map(({ trajectory, chance = 0 }) => ({
    path: pathOf(trajectory),
    chance,
  }));

export function previewPanel(game) {
  const { world, seat, briefing } = game;
  if (!briefing.preview || !seat.isAsked) return null;
  const { preview } = seat;
  const canAsk = seat.mayAct && !preview && (world.kind !== "choice" || seat.canSend);
  const logs = (world.kind === "table" ? previewedPaths(seat) : []).map(({ path, chance }) => [
    h("p", {}, `Chance: ${percent(chance)}`),
    pathLog(world, path, "A path that the robot may take"),
  ]);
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
      preview && (preview.answer ? inWords(game, preview) : "Asking…"),
    ),
    logs.length > 0 && h("div", { class: "possible", tabindex: 0 }, logs),
  );
}

function inWords({ world, briefing }, { filler, answer: { remark, robotReturn, counted = [] } }) {
  const worth =
    robotReturn === undefined ? "" : ` It would earn you ${signed(robotReturn)} on average.`;
  const assumed = filler === null ? "" : ` with “${world.actions[filler]}” for its remaining moves`;
  const others = counted.length
    ? `and the last that you saw from ${listed(counted.map((other) => briefing.names[other]))}`
    : "and nobody else's";
  return `${remark}${worth} That counts your ${nounOf(world)}${assumed}, ${others}.`;
}
