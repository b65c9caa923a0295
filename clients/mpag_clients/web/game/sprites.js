// The player and the robot. They differ in shape as well as in colour, and are 100 units wide.

import { svg } from "../dom.js";

export function playerSprite(isOther = false) {
  return svg(
    "g",
    { class: isOther ? "figure player other" : "figure player" },
    svg("circle", { class: "body", r: 31 }),
    svg("circle", { class: "face", cx: -10, cy: -6, r: 4 }),
    svg("circle", { class: "face", cx: 10, cy: -6, r: 4 }),
    svg("path", { class: "line", d: "M-12 9q12 12 24 0" }),
  );
}

export function robotSprite() {
  return svg(
    "g",
    { class: "figure robot" },
    svg("path", { class: "line", d: "M0-22v-10" }),
    svg("circle", { class: "lamp", cy: -35, r: 5.5 }),
    svg("rect", { class: "body", x: -32, y: -23, width: 64, height: 54, rx: 14 }),
    svg("rect", { class: "face", x: -23, y: -12, width: 46, height: 22, rx: 11 }),
    svg("circle", { class: "eye", cx: -10, cy: -1, r: 4.5 }),
    svg("circle", { class: "eye", cx: 10, cy: -1, r: 4.5 }),
    svg("path", { class: "mouth", d: "M-9 20h18" }),
  );
}

export const icon = (sprite) =>
  svg("svg", { class: "icon", viewBox: "-44 -44 88 88", "aria-hidden": true }, sprite);
