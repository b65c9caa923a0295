// All sessions, newest first, with the open ones' seats kept up to date.

import { h } from "../dom.js";
import { counted } from "../format.js";
import { emptyCard, facts, Pages, statusBadge, when } from "./parts.js";
import { isOpen, roundsMeter, seatList } from "./seats.js";

const MOST_SEATS = 6;
const FILTERS = { All: "STATUS_UNSPECIFIED", Open: "STATUS_OPEN", Finished: "STATUS_FINISHED" };

export async function sessionsView(view) {
  const pages = new Pages();
  let status = FILTERS.All;
  let sessions = null;

  async function load() {
    const asked = status;
    const page = await pages.load(view, "SessionService", "ListSessions", { status });
    if (asked === status) sessions = page.sessions ?? [];
  }

  function filter([label, wanted]) {
    function choose() {
      status = wanted;
      pages.reset();
      return load();
    }
    return h(
      "button",
      { class: "small", "aria-pressed": wanted === status, onclick: () => view.act(choose) },
      label,
    );
  }

  view.draw = () => [
    h(
      "div",
      { class: "row spread" },
      h("h1", {}, "Sessions"),
      h("div", { class: "row filters" }, Object.entries(FILTERS).map(filter)),
    ),
    sessions?.length === 0 &&
      emptyCard(
        "There are no sessions here. ",
        h("a", { href: "#new" }, "Create a session"),
        " to get a link for each player.",
      ),
    h(
      "div",
      { class: "stack list" },
      sessions?.map((session) => sessionCard(view, session)),
    ),
    pages.buttons(view, load),
  ];
  await view.poll(load);
}

export function sessionFacts({ id, mechanism, principals, created, origin }) {
  return facts(mechanism, counted(principals, "player"), when(created), origin, id);
}

function sessionCard(view, session) {
  const { id, name, status, seats = [] } = session;
  const address = `#sessions/${id}`;
  const title = h(
    "div",
    { class: "row" },
    h("h2", {}, h("a", { href: address }, name)),
    statusBadge(status),
  );
  return h(
    "article",
    { class: "card", "data-key": id },
    h(
      "div",
      { class: "summary" },
      h("div", {}, title, sessionFacts(session)),
      roundsMeter(session),
    ),
    isOpen(session) && seats.length > 0 && seatList(view, seats.slice(0, MOST_SEATS)),
    isOpen(session) &&
      seats.length > MOST_SEATS &&
      h("a", { href: address }, `All ${seats.length} seats`),
  );
}
