// The tables in the host's view of a study.

import { h } from "../dom.js";
import { number } from "../format.js";
import { plain } from "../study/names.js";
import { badge, numberCell } from "../widgets.js";
import { facts, when } from "./parts.js";

const GROUP_COUNTS = {
  groups: "Groups",
  playing: "Playing",
  complete: "Complete",
  takeover: "Takeover",
  botFilled: "Bot-filled",
  interrupted: "Interrupted",
};
const OUTCOME_TONES = {
  finished: "good",
  dropped: "bad",
  waited: "warn",
  surplus: "",
  interrupted: "warn",
  failed_quiz: "",
  declined: "",
  removed: "bad",
};

const cell = (...content) => h("td", {}, content);
const outcomeBadge = (outcome) => badge(OUTCOME_TONES[outcome], outcome.replace("_", " "));

function table(words, numbers, rows, more = []) {
  const heads = (names, kind) => names.map((name) => h("th", { class: kind }, name));
  const head = h("thead", {}, h("tr", {}, heads(words), heads(numbers, "number"), heads(more)));
  return h(
    "div",
    { class: "scroll" },
    h("table", { class: "study-table" }, head, h("tbody", {}, rows)),
  );
}

function label({ treatments }, { scenario, mechanism, beta = 0 }) {
  const hasSeveral = treatments.some((other) => other.scenario !== scenario);
  return `${hasSeveral ? `${scenario}, ` : ""}${mechanism}, β = ${number(beta)}`;
}

export function groupTable(study) {
  const row = (one) =>
    h(
      "tr",
      {},
      cell(label(study, one)),
      Object.keys(GROUP_COUNTS).map((key) => numberCell(one[key] ?? 0)),
    );
  return table(["Treatment"], Object.values(GROUP_COUNTS), study.treatments.map(row));
}

export function outcomeTable({ outcomes, codes, prolificActions }) {
  const row = (outcome) =>
    h(
      "tr",
      {},
      cell(outcomeBadge(outcome)),
      cell(codes[outcome] && h("code", {}, codes[outcome])),
      cell(prolificActions[outcome]),
      numberCell(outcomes[outcome]),
    );
  return table(
    ["Outcome", "Code", "On Prolific"],
    ["Participants"],
    Object.keys(OUTCOME_TONES).map(row),
  );
}

export function participantTable(participants, actions) {
  const standing = ({ stage, outcome, present }) =>
    outcome
      ? outcomeBadge(plain(outcome))
      : badge(present ? "live" : "warn", `${plain(stage)}${present ? "" : ", away"}`);
  const marks = ({ clashed, sharedComputer, voidedBonus, voidReason }) => [
    clashed && badge("bad", "id clash"),
    sharedComputer && badge("warn", "shared computer"),
    voidedBonus && h("span", { title: voidReason }, badge("", `${voidedBonus} voided`)),
  ];
  const row = (who) =>
    h(
      "tr",
      { "data-key": who.id },
      cell(h("code", {}, who.id)),
      cell(h("div", { class: "marks" }, standing(who), marks(who))),
      cell(when(who.arrived)),
      numberCell(who.group),
      numberCell(who.bonus),
      cell(
        h(
          "div",
          { class: "row" },
          actions(() => who.id, { canRemove: !who.outcome, canVoid: Boolean(who.owed) }),
        ),
      ),
    );
  if (!participants.length) return h("p", { class: "muted" }, "Nobody has opened the link yet.");
  return table(["Reference", "Now", "Arrived"], ["Group", "Bonus"], participants.map(row), [""]);
}

/** What a look-up tells of someone beyond their row. */
export function particulars({ participant, code, survey = [] }) {
  const answered = ({ question, answer }) => [
    h("dt", { class: "note" }, question),
    h("dd", { class: "written" }, answer),
  ];
  return [
    code && facts(`Completion code ${code}`, participant.owed && "bonus still owed"),
    survey.length > 0 && h("dl", {}, survey.map(answered)),
  ];
}
