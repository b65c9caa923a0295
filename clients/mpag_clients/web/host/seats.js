// A session's human seats: who is there, how far along, and their links.

import { h } from "../dom.js";
import { counted } from "../format.js";
import { badge } from "../widgets.js";
import { copyButton, meter } from "./parts.js";

export const isOpen = (session) => session.status === "STATUS_OPEN";

export function roundsMeter({ rounds, roundsPlayed = 0 }) {
  return meter(roundsPlayed, rounds, `${roundsPlayed} of ${counted(rounds, "round")} played`);
}

/** `more(seat)` gives what follows a seat's button for copying. */
export function seatList(view, seats, more = () => null) {
  const row = (seat) =>
    h(
      "li",
      {},
      h("b", {}, h("bdi", {}, seat.name)),
      h(
        "span",
        { class: "row standing" },
        presence(seat),
        seat.remoteBot && badge("warn", "moves by a remote bot"),
        h("span", { class: "note" }, activity(seat)),
      ),
      h(
        "span",
        { class: "row" },
        copyButton(view, "Copy link", seat.link, `Copy the link for ${seat.name}`),
      ),
      more(seat),
    );
  return h("ul", { class: "seats" }, seats.map(row));
}

function presence({ takenOver, connected, joined }) {
  if (takenOver) return badge("", "played by a bot");
  if (connected) return badge("good", "● connected");
  return joined ? badge("bad", "○ disconnected") : badge("warn", "not joined");
}

function activity({ demonstrated, asked, answered, moves, joined }) {
  if (demonstrated) return "done";
  if (answered) return `${counted(answered, "question")} answered`;
  if (asked) return moves ? `${counted(moves, "move")} made` : joined ? "to move" : "awaited";
  return "not up yet";
}
