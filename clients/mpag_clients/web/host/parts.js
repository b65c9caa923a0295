// Pieces that several of the host's views show.

import { h } from "../dom.js";
import { badge } from "../widgets.js";

const COPIED_MS = 1500;
const STATUSES = {
  STATUS_OPEN: ["live", "open"],
  STATUS_FINISHED: ["good", "finished"],
  STATUS_CANCELLED: ["", "cancelled"],
  STATUS_FAILED: ["bad", "failed"],
};
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;
const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
let copied = null;

export const statusBadge = (status) => badge(...STATUSES[status]);
export const when = (seconds) => times.format(1000 * seconds);
export const facts = (...items) => h("p", { class: "note" }, items.filter(Boolean).join(" · "));
export const emptyCard = (...content) => h("p", { class: "card empty" }, content);

export function meter(value, max, text) {
  return h(
    "div",
    { class: "meter" },
    h("progress", { value, max, "aria-label": text }),
    h("span", { class: "note" }, text),
  );
}

export function copyButton(view, label, text, description) {
  async function onclick() {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // The browser keeps its clipboard from us.
      return prompt("Copy this:", text);
    }
    copied = text;
    view.redraw();
    setTimeout(() => {
      if (copied === text) copied = null;
      view.redraw();
    }, COPIED_MS);
  }
  return h(
    "button",
    { class: "small copy", title: description, onclick },
    copied === text ? "✓ Copied" : label,
  );
}

export const field = (label, attributes) =>
  h("label", { class: "field" }, label, h("input", attributes));

/** `choices` maps each value to its text. */
export function select(label, name, choices, chosen) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  const options = Object.entries(choices).map(option);
  return h("label", { class: "field" }, label, h("select", { name }, options));
}

export const checkbox = (label, attributes) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", ...attributes }), label);

export const nameField = (value) =>
  field("Name", { name: "name", value, required: true, pattern: ".*\\S.*", title: "Not blank" });

/** A name that shows nothing would make a link that cannot be clicked. */
export const nameOf = ({ name = "" }) => (INVISIBLE.test(name) ? "(no name)" : name);
