// The last page, for every way in which someone's part can end or fail to begin.

import { h } from "../dom.js";
import { number, sentence } from "../format.js";
import { messageCard } from "../widgets.js";

const ENDINGS = {
  finished: ["You have finished", "Thank you for taking part."],
  interrupted: [
    "The game had to stop",
    "That was not your fault, and the rounds that you played still count. Thank you.",
  ],
  waited: ["No group formed in time", "We are sorry that you got no game. Thank you for waiting."],
  surplus: [
    "This study is full",
    "We have all the players that we need. We are sorry, and thank you for coming.",
  ],
  dropped: [
    "Your part has ended",
    "We did not hear from you in time, so the study went on without you.",
  ],
  failed_quiz: [
    "You cannot go on to the game",
    "Some answers were still wrong after your last try. Thank you for your time.",
  ],
  declined: ["You chose not to take part", "That is fine. Thank you for looking."],
  removed: [
    "The researcher has ended your part",
    "If you think that this is a mistake, write to them and quote the reference below.",
  ],
};

export function endingCard({ currency }, place) {
  const { outcome, bonus, bonusVoided, payoff, participant } = place;
  const [title, text] = ENDINGS[outcome];
  const points = payoff !== undefined && `You scored ${number(payoff)} points. `;
  return h(
    "section",
    { class: "card centred" },
    h("h2", {}, title),
    h("p", {}, text),
    Number(bonus) > 0 &&
      h(
        "p",
        {},
        points && [points, h("br")],
        "Your bonus is ",
        h("b", {}, `${bonus} ${currency}`),
        ".",
      ),
    bonusVoided &&
      h(
        "p",
        {},
        "The researcher has withdrawn your bonus. If you think that this is a mistake, write to them.",
      ),
    place.returnSubmission ? returnRequest(place) : completion(place),
    h("p", { class: "note" }, "Your reference: ", h("code", {}, participant)),
  );
}

function completion({ code, completionUrl, survey }) {
  if (!code) return null;
  const submit = survey
    ? h("a", { href: completionUrl }, "Skip them and submit the code")
    : h("a", { class: "button primary", href: completionUrl }, "Submit the code and finish");
  return [
    h(
      "div",
      { class: "code" },
      h("div", { class: "kicker" }, "Your completion code"),
      h("output", {}, code),
    ),
    !completionUrl && h("p", {}, "Copy it to wherever you were asked for it."),
    survey && h("p", {}, h("b", {}, "Before you go, please answer the questions below.")),
    completionUrl && submit,
  ];
}

function returnRequest({ code, bonus }) {
  const stillPaid = Number(bonus) > 0 && " You keep your bonus.";
  return [
    h(
      "p",
      { class: "callout" },
      h("b", {}, "Please return your submission. "),
      "Go back to Prolific and choose “Cancel participation”. A return is not a rejection.",
      stillPaid,
    ),
    h("p", { class: "note" }, "If you are asked for a code, it is ", h("output", {}, code), "."),
  ];
}

export function refusalCard({ code, message }) {
  if (code === "no_storage") {
    return messageCard(
      "This study needs site data",
      "It keeps your place in this browser. Allow cookies and site data for this page, then reload it.",
    );
  }
  if (code === "permission_denied") {
    return messageCard(
      message.includes("another browser")
        ? "This place is in use"
        : "You cannot join with this link",
      sentence(message),
    );
  }
  if (code === "unauthenticated" && message.includes("moved")) {
    return messageCard(
      "Your place has moved",
      "It is now in another browser. If you did not expect that, ask the researcher for a return link.",
    );
  }
  if (["unauthenticated", "not_found"].includes(code)) {
    return messageCard(
      "This link does not work",
      "Check that you copied all of it, or ask the researcher for it again.",
    );
  }
  const advice =
    code === "invalid_argument"
      ? ""
      : " Reload the page to try again. If you have a place, it is kept.";
  return messageCard("Something went wrong", sentence(message) + advice);
}
