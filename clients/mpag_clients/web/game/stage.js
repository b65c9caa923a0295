// The dark panel that holds the board, and the pieces that every kind of board uses.

import { classes, h } from "../dom.js";
import { timeSpan } from "../format.js";

const HURRY_SECONDS = 10;

export function stage({ title, hint, stats = [], takesFocus = false }, ...content) {
  const words = h(
    "div",
    { class: "prompt", "aria-live": "polite" },
    h("h2", {}, title),
    h("p", {}, hint),
  );
  return h(
    "section",
    { class: "stage", tabindex: -1, "data-start": takesFocus, "aria-label": "Board" },
    h("div", { class: "stage-top" }, words, h("dl", { class: "stats" }, stats)),
    content,
  );
}

export const stat = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));

/** While it cannot be used it keeps the focus and its handler, which can then say why not. */
export function control(attributes, isEnabled, onclick, ...content) {
  return h("button", { ...attributes, "aria-disabled": !isEnabled, onclick }, content);
}

export const keyHint = (key) => h("kbd", { "aria-hidden": true }, key);

/** Whatever is left beyond the time limit is for reading the rules. */
export function clock(secondsLeft, timeLimit) {
  if (secondsLeft === null) return null;
  const isReading = secondsLeft > timeLimit;
  const seconds = isReading ? Math.floor(secondsLeft - timeLimit) : secondsLeft;
  const isShort = !isReading && seconds <= HURRY_SECONDS;
  return h(
    "p",
    { class: classes("clock", isShort && "hurry") },
    h("span", { role: "alert" }, isShort && "Hurry!"),
    h("span", { role: "timer" }, h("b", {}, timeSpan(seconds)), isReading ? " to read" : " left"),
  );
}
