// What a participant sees at each stage.

import { classes, h } from "../dom.js";
import { counted, timeSpan } from "../format.js";
import { messageCard } from "../widgets.js";
import { endingCard } from "./endings.js";
import { STAGES } from "./names.js";
import { surveyCards } from "./survey.js";

const SCREENS = { consent, instructions, practice, quiz, lobby, playing, ended };

export function screenOf(visit) {
  const { briefing, place } = visit;
  const content = SCREENS[place.stage](visit);
  const rehearsal = briefing.rehearsal && h("p", { class: "callout warn" }, "This is a rehearsal.");
  const isBesideGame = ["practice", "playing"].includes(place.stage) || visit.isPlaying;
  const key = `${place.stage} ${place.triesUsed}`;
  const attributes = { class: classes("stack", !isBesideGame && "column"), "data-key": key };
  return content && h("div", attributes, rehearsal, !isBesideGame && masthead(visit), content);
}

export function doorCard({ crowded }) {
  if (!crowded)
    return messageCard(
      "One moment, please",
      "The study is taking a short break. Keep this page open, and it will go on by itself.",
    );
  return messageCard(
    "All places are taken for now",
    h(
      "p",
      {},
      "If one comes free, this page lets you in by itself. If the study fills up, it will say so.",
    ),
    h(
      "p",
      { class: "note" },
      "You have not joined yet, and this wait is not paid. You may leave at any time.",
    ),
  );
}

function masthead({ briefing, place }) {
  const steps = [
    ["consent", "Consent"],
    ["instructions", "Instructions"],
    briefing.hasPractice && ["practice", "Practice"],
    briefing.questions && ["quiz", "Check"],
    ["lobby", "Game"],
  ].filter(Boolean);
  const step = ([stage, label]) => {
    const isDone = STAGES.indexOf(stage) < STAGES.indexOf(place.stage);
    return h(
      "li",
      { class: isDone && "done", "aria-current": stage === place.stage ? "step" : null },
      label,
    );
  };
  const title = h("h1", { tabindex: -1, "data-start": true }, briefing.name);
  return h(
    "header",
    {},
    title,
    place.stage !== "ended" && h("ol", { class: "steps" }, steps.map(step)),
  );
}

/** The server made this HTML from Markdown, with all of the author's own HTML escaped. */
function prose(html) {
  const element = h("div", { class: "prose", "data-keep": true });
  element.innerHTML = html;
  for (const link of element.querySelectorAll("a"))
    Object.assign(link, { target: "_blank", rel: "noreferrer" });
  return element;
}

function button(visit, label, method, request, { kind = "primary", question } = {}) {
  // The second click of a double click would land on the next screen's button.
  const onclick = ({ detail }) =>
    detail < 2 && (!question || confirm(question)) && visit.act(method, request);
  return h(
    "button",
    { type: "button", class: kind, "aria-disabled": visit.isBusy, onclick },
    label,
  );
}

function consent(visit) {
  const declining = {
    kind: "",
    question: "Leave the study? You will not be able to join it later.",
  };
  return [
    h("section", { class: "card" }, prose(visit.briefing.consentHtml)),
    h(
      "div",
      { class: "row actions" },
      button(visit, "I agree to take part", "Consent", { agrees: true }),
      button(visit, "I do not agree", "Consent", { agrees: false }, declining),
    ),
  ];
}

function instructions(visit) {
  const label = visit.briefing.hasPractice ? "Try a practice game" : "Continue";
  return [
    h("section", { class: "card" }, prose(visit.briefing.instructionsHtml)),
    h(
      "div",
      { class: "row actions" },
      button(visit, label, "Proceed", { stage: "STUDY_STAGE_INSTRUCTIONS" }),
    ),
  ];
}

function practice(visit) {
  if (visit.isPlaying) {
    return h(
      "p",
      { class: "callout" },
      h("b", {}, "This is practice. "),
      "You play with bots, and the points do not count.",
    );
  }
  return h(
    "div",
    { class: "callout good row spread" },
    h(
      "span",
      { tabindex: -1, "data-start": true },
      h("b", {}, "The practice is over. "),
      "Go on when you are ready.",
    ),
    button(visit, "Continue", "Proceed", { stage: "STUDY_STAGE_PRACTICE" }),
  );
}

/** The rules screen looks like the practice game's, so people would skip what their treatment changes. */
function playing({ briefing }) {
  return (
    briefing.hasPractice &&
    h(
      "p",
      { class: "callout" },
      h("b", {}, "This game counts. "),
      "Its rules may differ from the practice.",
    )
  );
}

function reminder({ instructionsHtml }) {
  return h(
    "details",
    { class: "card" },
    h("summary", {}, "Read the instructions again"),
    prose(instructionsHtml),
  );
}

function quiz(visit) {
  const { briefing, place } = visit;
  const question = ({ question: text, options }, name) => {
    const option = (label, value) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name, value, required: true }),
        h("span", {}, label),
      );
    return h("fieldset", { class: "card" }, h("legend", {}, text), options.map(option));
  };
  function onsubmit(event) {
    event.preventDefault();
    const picks = [...new FormData(event.target).values()].map(Number);
    visit.act("AnswerQuiz", { triesUsed: place.triesUsed, picks });
  }
  const tries =
    place.triesLeft === 1 ? "This is your last try." : `You have ${place.triesLeft} tries.`;
  const verdict = `${counted(place.mistakes, "answer")} ${place.mistakes === 1 ? "was" : "were"} wrong.`;
  return [
    place.mistakes
      ? h("p", { class: "callout warn", role: "alert" }, `${verdict} ${tries}`)
      : h("p", { class: "callout" }, `To go on, answer every question correctly. ${tries}`),
    reminder(briefing),
    h(
      "form",
      { class: "stack", onsubmit },
      briefing.questions.map(question),
      h(
        "div",
        { class: "row actions" },
        h("button", { class: "primary", "aria-disabled": visit.isBusy }, "Check my answers"),
      ),
    ),
  ];
}

function lobby({ briefing, place, deadline }) {
  const { groupSize, fillsWithBots, lobbyPay, currency } = briefing;
  const here = Math.max(1, place.waiting ?? 0);
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const clock = h("b", {}, timeSpan(seconds));
  const pay = Number(lobbyPay) ? ` and ${lobbyPay} ${currency} for waiting` : "";
  const then = fillsWithBots ? "bots take the empty seats" : `you get a completion code${pay}`;
  const seats = Array.from({ length: groupSize }, (_, seat) =>
    h("span", { class: seat < here && "taken" }),
  );
  return [
    h(
      "section",
      { class: "card centred" },
      h("h2", {}, here < groupSize ? "Waiting for other players" : "Your game is starting…"),
      h("div", { class: "chairs", "aria-hidden": true }, seats),
      h("p", { role: "status" }, `${here} of ${groupSize} here`),
      h("p", {}, "Stay on this page: the game starts by itself, and will not wait long for you."),
      here < groupSize
        ? h("p", { class: "note" }, "If no group has formed in ", clock, `, ${then}.`)
        : h(
            "p",
            { class: "note" },
            "If someone has left, we will know in a few seconds, and your wait goes on for up to ",
            clock,
            ".",
          ),
    ),
    reminder(briefing),
  ];
}

function ended(visit) {
  // The robot's last walk is still being shown.
  return !visit.isPlaying && [endingCard(visit.briefing, visit.place), surveyCards(visit)];
}
