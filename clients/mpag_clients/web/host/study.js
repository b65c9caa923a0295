// One study as it runs.

import { h } from "../dom.js";
import { listed } from "../format.js";
import { Pages } from "./paging.js";
import { copyButton, facts, nameOf } from "./parts.js";
import { Report } from "./report.js";
import { INTAKES, stateBadge } from "./studies.js";
import { groupTable, outcomeTable, participantTable, particulars } from "./study-tables.js";

const NAMED = 10;

export const studyView = (view, studyId) => new StudyView(view, studyId).follow();

class StudyView {
  #pages = new Pages();
  #results;
  #personalLink = null;
  /** Whom the host has looked up. */
  #found = null;

  constructor(view, studyId) {
    Object.assign(this, { view, studyId });
    this.#results = new Report(
      view,
      () => this.#call("RenderStudyResults"),
      () => JSON.stringify(this.study),
    );
    view.draw = () => this.study && this.#content();
  }

  follow() {
    return this.view.poll(this.#load);
  }

  #call(method, request) {
    return this.view.call("StudyService", method, { studyId: this.studyId, ...request });
  }

  #load = async () => {
    const page = this.#pages.load(this.view, "StudyService", "ListParticipants", {
      studyId: this.studyId,
    });
    [{ study: this.study }, { participants: this.participants = [] }] = await Promise.all([
      this.view.read("StudyService", "GetStudy", { studyId: this.studyId }),
      page,
    ]);
    const shown = this.#found;
    const fresh = shown && (await this.#lookUp(shown.participant.id));
    if (this.#found === shown) this.#found = fresh;
  };

  #lookUp(participant) {
    return this.view.read("StudyService", "GetParticipant", { studyId: this.studyId, participant });
  }

  #content() {
    const { study, view } = this;
    const section = (title, ...content) =>
      h("section", { class: "card stack" }, h("h2", {}, title), content);
    return [
      h("a", { href: "#studies" }, "← All studies"),
      h("div", { class: "row" }, h("h1", {}, nameOf(study)), stateBadge(study)),
      study.link &&
        h("div", { class: "row" }, this.#linkButtons(), !study.full && this.#intakeButtons()),
      clashNotice(study),
      counts(study),
      section("Groups", groupTable(study)),
      section(
        "Participants",
        this.#finder(),
        this.#found
          ? [participantTable([this.#found.participant], this.#actions), particulars(this.#found)]
          : [participantTable(this.participants, this.#actions), this.#pages.buttons(view)],
      ),
      section("Outcomes", outcomeTable(study), moneyFacts(study)),
      section(
        "Results",
        h(
          "div",
          { class: "row" },
          this.#results.buttons("Compute the results", `study-${study.id}.html`),
          h("span", { class: "note" }, "Bots replay each new group, which can take a while."),
        ),
        this.#results.content(),
      ),
    ];
  }

  #linkButtons() {
    const { view, study } = this;
    return [
      copyButton(view, "Copy link", study.link),
      copyButton(view, "Copy link for Prolific", study.prolificLink),
    ];
  }

  #intakeButtons() {
    const set = (intake) => () => this.#call("SetIntake", { intake });
    const others = Object.entries(INTAKES).filter(([intake]) => intake !== this.study.intake);
    return others.map(([intake, { verb, question }]) =>
      this.view.button(verb, set(intake), { question }),
    );
  }

  /** `named()` gives either of someone's ids. Rows move as people arrive, so the questions name them. */
  #actions = (named, { canRemove = true, canVoid = true } = {}) => {
    const readmit = async () => {
      const { link, participant } = await this.#call("ReadmitParticipant", {
        participant: named(),
      });
      this.#personalLink = {
        link,
        kind: "return link",
        text: `Send this to ${participant.id} alone. It works once.`,
      };
    };
    const remove = () => this.#call("RemoveParticipant", { participant: named() });
    const voidBonus = async () => {
      const reason = prompt(`Void the bonus of ${named()} for good? Give a reason for the record.`);
      if (reason !== null) await this.#call("VoidBonuses", { participants: [named()], reason });
    };
    return [
      this.view.button("Return link", readmit, {
        question: () => `Shut out the present browser of ${named()}, and make a link for another?`,
      }),
      canRemove &&
        this.view.button("Remove", remove, {
          kind: "danger",
          question: () => `Remove ${named()}, without a code or a bonus?`,
        }),
      canVoid && this.view.button("Void bonus", voidBonus, { kind: "danger" }),
    ];
  };

  #finder() {
    const typed = () => document.querySelector("#participant").value;
    const showAll = () => {
      this.#found = null;
    };
    const find = async () => {
      showAll();
      if (typed().trim()) this.#found = await this.#lookUp(typed());
    };
    const input = h("input", {
      id: "participant",
      "aria-label": "Participant's id",
      placeholder: "Outside id or reference",
      onkeydown: ({ key }) => {
        if (key === "Enter") this.view.act("Find", find);
      },
    });
    const invite = async () => {
      const outsideId = typed();
      const { link, displaces } = await this.#call("InviteParticipant", { outsideId });
      const loss = displaces
        ? ` Once it is opened, ${displaces.id} loses this id, their place and any unpaid bonus.`
        : "";
      this.#personalLink = {
        link,
        kind: "invitation",
        text: `Send this to the owner of ${outsideId} alone.${loss}`,
      };
    };
    const { link, kind, text } = this.#personalLink ?? {};
    return [
      h(
        "div",
        { class: "row" },
        input,
        this.view.button("Find", find),
        this.#actions(typed),
        this.view.button("Invite", invite),
        this.#found && this.view.button("Show everyone", showAll),
      ),
      link && h("p", { class: "callout row" }, text, copyButton(this.view, `Copy ${kind}`, link)),
    ];
  }
}

function clashNotice({ clashes = [] }) {
  if (!clashes.length) return null;
  const advice =
    "If they write to you, use “Return link” for the same person, and “Invite” if someone else took their id.";
  return h(
    "p",
    { class: "callout warn" },
    h("b", {}, `Another browser came with the id of ${listed(clashes, NAMED)}. `),
    advice,
  );
}

function moneyFacts({ bonusesOwed, bonusesPaid, bonusesVoided, mostOwed, currency }) {
  const most = mostOwed ? `at most ${mostOwed} in all` : "no limit";
  return facts(
    `Bonuses: ${bonusesOwed} ${currency} owed`,
    `${bonusesPaid} paid`,
    `${bonusesVoided} voided`,
    most,
  );
}

function counts({ arrived = 0, stages, outcomes, presentInLobby = 0, surveyed }) {
  const tile = (label, count, detail) =>
    h(
      "div",
      { class: "card" },
      h("span", { class: "note" }, label),
      h("b", {}, count),
      h("span", { class: "note" }, detail),
    );
  const away = stages.lobby - presentInLobby;
  return h(
    "div",
    { class: "counts" },
    tile("Arrived", arrived),
    tile("Getting ready", stages.consent + stages.instructions + stages.practice + stages.quiz),
    tile("In the lobby", presentInLobby, away > 0 && `and ${away} away`),
    tile("Playing", stages.playing),
    tile("Finished", outcomes.finished, surveyed !== undefined && `survey sent by ${surveyed}`),
    tile("Dropped out", outcomes.dropped),
  );
}
