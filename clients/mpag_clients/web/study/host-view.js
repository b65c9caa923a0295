// The host's view of studies: a list, and one study as it runs.

import { h } from "../dom.js";
import { counted } from "../format.js";
import { badge, emptyCard, facts, Pages, when } from "../host/parts.js";
import { reportFrame } from "../host/report.js";
import { copyButton } from "../host/seats.js";
import { View } from "../host/view.js";
import { RpcError } from "../rpc.js";
import { groupTable, outcomeTable, participantTable } from "./host-tables.js";

const INTAKES = {
  INTAKE_OPEN: { tone: "live", state: "open", verb: "Open intake" },
  INTAKE_PAUSED: { tone: "warn", state: "paused", verb: "Pause intake" },
  INTAKE_CLOSED: { tone: "", state: "closed", verb: "Close intake", question: "Turn newcomers away with a code?" },
};

document.head.append(h("link", { rel: "stylesheet", href: "/static/study/study.css" }));

/** Shows the study that the address names, or all of them. Returns a function that stops it. */
export function studiesView(container, token) {
  const leaving = new AbortController();
  const view = new View(container, token, leaving.signal, () => view.attempt(refused));
  const studyId = location.hash.split("/")[1];
  view.attempt(() => (studyId ? new StudyView(view, studyId).follow() : listView(view)));
  return () => leaving.abort();
}

function refused() {
  throw new RpcError("permission_denied", "that token no longer works: sign out, and in again");
}

function listView(view) {
  let studies = [];
  const card = (study) =>
    h(
      "div",
      { class: "card" },
      h("div", { class: "row" }, h("h2", {}, h("a", { href: `#studies/${study.id}` }, study.name)), stateBadge(study)),
      facts(counted(study.arrived ?? 0, "participant"), when(study.created), study.id),
    );
  view.draw = () => [
    h("h1", {}, "Studies"),
    studies.length
      ? h("div", { class: "stack list" }, studies.map(card))
      : emptyCard("There are no studies yet. Open one with ", h("code", {}, "mpag study create FILE"), "."),
  ];
  return view.poll(async () => ({ studies = [] } = await view.call("StudyService", "ListStudies")));
}

function stateBadge({ rehearsal, full, intake }) {
  if (rehearsal) return badge("warn", "rehearsal: bots only");
  return full ? badge("good", "full") : badge(INTAKES[intake].tone, `intake ${INTAKES[intake].state}`);
}

class StudyView {
  #pages = new Pages();
  #results = null;
  #returnLink = null;

  constructor(view, studyId) {
    Object.assign(this, { view, studyId });
    view.draw = () => this.study && this.#content();
  }

  follow() {
    return this.view.poll(this.#load);
  }

  #call(method, request) {
    return this.view.call("StudyService", method, { studyId: this.studyId, ...request });
  }

  #load = async () => {
    const page = this.#pages.load(this.view, "StudyService", "ListParticipants", { studyId: this.studyId });
    [{ study: this.study }, { participants: this.participants = [] }] = await Promise.all([this.#call("GetStudy"), page]);
  };

  #content() {
    const { study, view } = this;
    const section = (title, ...content) => h("section", { class: "card stack" }, h("h2", {}, title), content);
    const compute = async () => (this.#results = { ...(await this.#call("RenderStudyResults")), key: `results-${Date.now()}` });
    return [
      h("a", { href: "#studies" }, "← All studies"),
      h("div", { class: "row" }, h("h1", {}, study.name), stateBadge(study)),
      study.link && h("div", { class: "row" }, this.#linkButtons(), this.#intakeButtons()),
      counts(study),
      section("Groups", groupTable(study)),
      section("Participants", this.#finder(), participantTable(this.participants, this.#actions), this.#pages.buttons(view, this.#load)),
      section("Outcomes", outcomeTable(study), facts(`Bonuses: ${study.bonusesOwed} ${study.currency} owed`, `${study.bonusesPaid} paid`)),
      section(
        "Results",
        h("div", { class: "row" }, view.button(this.#results ? "Update the results" : "Compute the results", compute), h("span", { class: "note" }, "Bots replay each new group, which can take a while.")),
        this.#results && reportFrame(this.#results.html, this.#results.key),
      ),
    ];
  }

  #linkButtons() {
    const { view, study } = this;
    return [copyButton(view, "Copy link", study.link), copyButton(view, "Copy link for Prolific", study.prolificLink)];
  }

  #intakeButtons() {
    const set = (intake) => async () => ({ study: this.study } = await this.#call("SetIntake", { intake }));
    const others = Object.entries(INTAKES).filter(([intake]) => intake !== this.study.intake);
    return others.map(([intake, { verb, question }]) => this.view.button(verb, set(intake), { question }));
  }

  /** `named()` gives either of someone's ids. Rows move as people arrive, so the questions name them. */
  #actions = (named, canBeRemoved = true) => {
    const readmit = async () => (this.#returnLink = await this.#call("ReadmitParticipant", { participant: named() }));
    const remove = () => this.#call("RemoveParticipant", { participant: named() }).then(this.#load);
    return [
      this.view.button("Return link", readmit, { question: () => `Shut out the present browser of ${named()}, and make a link for another?` }),
      canBeRemoved && this.view.button("Remove", remove, { kind: "danger", question: () => `Remove ${named()}, without a code or a bonus?` }),
    ];
  };

  #finder() {
    const input = h("input", { id: "participant", "aria-label": "Participant's id", placeholder: "Outside id or reference" });
    const { link, participant } = this.#returnLink ?? {};
    return [
      h("div", { class: "row" }, input, this.#actions(() => document.querySelector("#participant").value)),
      link && h("p", { class: "callout row" }, `Send this to ${participant.id} alone. It works once.`, copyButton(this.view, "Copy return link", link)),
    ];
  }
}

function counts({ arrived = 0, stages, outcomes, presentInLobby = 0 }) {
  const tile = (label, count, detail) => h("div", { class: "card" }, h("span", { class: "note" }, label), h("b", {}, count), h("span", { class: "note" }, detail));
  const away = stages.lobby - presentInLobby;
  return h(
    "div",
    { class: "counts" },
    tile("Arrived", arrived),
    tile("Getting ready", stages.consent + stages.instructions + stages.practice + stages.quiz),
    tile("In the lobby", presentInLobby, away > 0 && `and ${away} away`),
    tile("Playing", stages.playing),
    tile("Finished", outcomes.finished),
    tile("Dropped out", outcomes.dropped),
  );
}
