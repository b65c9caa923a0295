// The tables in the host's view of a study.

import { h } from "../dom.js";
import { counted, number } from "../format.js";
import { badge, when } from "../host/parts.js";
import { plain } from "./names.js";

const GROUP_COUNTS = { groups: "Groups", playing: "Playing", complete: "Complete", takeover: "Takeover", botFilled: "Bot-filled", interrupted: "Interrupted" };
const OUTCOME_TONES = { finished: "good", dropped: "bad", waited: "warn", surplus: "", interrupted: "warn", failed_quiz: "", declined: "", removed: "bad" };
const FIGURES = { welfare: "Welfare", regret: "Regret", honest: "Honest share", gaveUp: "Gave up", won: "Won" };
const COMPOSITIONS = { complete: "Groups that played to the end", takeover: "Groups in which a bot took over", bot_filled: "Groups filled up with bots" };

const cell = (...content) => h("td", {}, content);
const figure = (...content) => h("td", { class: "number" }, content);
const outcomeBadge = (outcome) => badge(OUTCOME_TONES[outcome], outcome.replace("_", " "));

function table(words, numbers, rows, more = []) {
  const heads = (names, kind) => names.map((name) => h("th", { class: kind }, name));
  const head = h("thead", {}, h("tr", {}, heads(words), heads(numbers, "number"), heads(more)));
  return h("div", { class: "scroll" }, h("table", { class: "study-table" }, head, h("tbody", {}, rows)));
}

function label({ treatments }, { scenario, mechanism, beta = 0, mechanismVersion }) {
  const hasSeveral = treatments.some((other) => other.scenario !== scenario);
  return `${hasSeveral ? `${scenario}, ` : ""}${mechanism}, β = ${number(beta)}${mechanismVersion ? `, mpag ${mechanismVersion}` : ""}`;
}

export function groupTable(study) {
  const row = (one) => h("tr", {}, cell(label(study, one)), Object.keys(GROUP_COUNTS).map((key) => figure(one[key] ?? 0)));
  return table(["Treatment"], Object.values(GROUP_COUNTS), study.treatments.map(row));
}

export function outcomeTable({ outcomes, codes }) {
  const row = (outcome) =>
    h("tr", {}, cell(outcomeBadge(outcome)), cell(codes[outcome] && h("code", {}, codes[outcome])), figure(outcomes[outcome]));
  return table(["Outcome", "Code"], ["Participants"], Object.keys(OUTCOME_TONES).map(row));
}

export function participantTable(participants, actions) {
  const standing = ({ stage, outcome, present }) =>
    outcome ? outcomeBadge(plain(outcome)) : badge(present ? "live" : "warn", `${plain(stage)}${present ? "" : ", away"}`);
  const row = (who) =>
    h(
      "tr",
      { "data-key": who.id },
      cell(h("code", {}, who.id)),
      cell(standing(who)),
      cell(when(who.arrived)),
      figure(who.group),
      figure(who.bonus),
      cell(h("div", { class: "row" }, actions(() => who.id, !who.outcome))),
    );
  if (!participants.length) return h("p", { class: "muted" }, "Nobody has opened the link yet.");
  return table(["Reference", "Now", "Arrived"], ["Group", "Bonus"], participants.map(row), [""]);
}

export function resultTables(study, results) {
  if (!results.length) return h("p", { class: "muted" }, "No group has finished yet.");
  const players = {
    participants: study.rehearsal ? "rehearsal bots" : "participants",
    honestBots: "honest bots",
    bestResponseBots: "best-responding bots",
  };
  const lines = (row) =>
    Object.entries(players).map(([key, name], index) => {
      const title = !index && h("td", { rowspan: 3 }, label(study, row), h("span", { class: "note" }, counted(row.groups, "group")));
      const figures = Object.keys(FIGURES).map((measure) => estimate(row[key]?.[measure]));
      return h("tr", { class: index > 0 && "continued" }, title, cell(name), figures);
    });
  const part = ([composition, title]) => {
    const rows = results.filter((row) => row.composition === composition);
    return rows.length > 0 && [h("h3", {}, title), table(["Treatment", "Played by"], Object.values(FIGURES), rows.map(lines))];
  };
  const inexact = results.some((row) => !row.exactResponses) && " Some best responses are only the best that a limited search found.";
  const upgraded = results.some((row) => row.mechanismVersion) && " A treatment that an upgrade of mpag changed has a row for each version.";
  const legend = "Means per round, with 95% intervals over groups. The bots played the same games.";
  return [Object.entries(COMPOSITIONS).map(part), h("p", { class: "note" }, legend, inexact, upgraded)];
}

function estimate(found) {
  if (!found) return figure("–");
  const { mean = 0, low, high } = found;
  return figure(number(mean), low !== high && h("span", { class: "note" }, `${number(low)} to ${number(high)}`));
}
