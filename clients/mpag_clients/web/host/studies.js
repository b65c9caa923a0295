// The list of studies.

import { h } from "../dom.js";
import { counted } from "../format.js";
import { badge } from "../widgets.js";
import { emptyCard, facts, nameOf, when } from "./parts.js";

export const INTAKES = {
  INTAKE_OPEN: { tone: "live", state: "open", verb: "Open intake" },
  INTAKE_PAUSED: { tone: "warn", state: "paused", verb: "Pause intake" },
  INTAKE_CLOSED: {
    tone: "",
    state: "closed",
    verb: "Close intake",
    question: "Turn newcomers away with a code?",
  },
};

export function studiesView(view) {
  let studies = null;
  const card = (study) =>
    h(
      "div",
      { class: "card" },
      h(
        "div",
        { class: "row" },
        h("h2", {}, h("a", { href: `#studies/${study.id}` }, nameOf(study))),
        stateBadge(study),
      ),
      facts(counted(study.arrived ?? 0, "participant"), when(study.created), study.id),
    );
  view.draw = () => [
    h("h1", {}, "Studies"),
    h("div", { class: "stack list" }, studies?.map(card)),
    studies?.length === 0 &&
      emptyCard(
        "There are no studies yet. Open one with ",
        h("code", {}, "mpag study create FILE"),
        ".",
      ),
  ];
  return view.poll(async () => ({ studies = [] } = await view.read("StudyService", "ListStudies")));
}

export function stateBadge({ rehearsal, full, crowded, intake }) {
  if (rehearsal) return badge("warn", "rehearsal: bots only");
  if (crowded && intake === "INTAKE_OPEN") return badge("warn", "all places taken for now");
  return full
    ? badge("good", "full")
    : badge(INTAKES[intake].tone, `intake ${INTAKES[intake].state}`);
}
