// The sessions that meet the filters, newest first, with the open ones' seats kept up to date.

import { h } from "../dom.js";
import { counted } from "../format.js";
import { Pages } from "./paging.js";
import { emptyCard, facts, nameOf, statusBadge, when } from "./parts.js";
import { isOpen, roundsMeter, seatList } from "./seats.js";
import { filterForm, filtersAsked, isFiltered } from "./session-filters.js";

const MOST_SEATS = 6;

/** The address of the list as the host last saw it. */
export let lastList = "#sessions";

export async function sessionsView(view) {
  const [pages, filters] = [new Pages(), filterForm(view)];
  let sessions = null;

  async function load() {
    lastList = location.hash || "#sessions";
    ({ sessions = [] } = await pages.load(view, "SessionService", "ListSessions", filtersAsked()));
  }

  view.draw = () => [
    h(
      "div",
      { class: "row spread" },
      h("h1", {}, "Sessions"),
      isFiltered() && h("a", { href: "#sessions" }, "Clear the filters"),
    ),
    filters,
    sessions?.length === 0 && noSessions(),
    h(
      "div",
      { class: "stack list" },
      sessions?.map((session) => sessionCard(view, session)),
    ),
    pages.buttons(view),
  ];
  await view.poll(load);
}

function noSessions() {
  if (isFiltered()) return emptyCard("No session meets these filters.");
  const link = h("a", { href: "#new" }, "Create a session");
  return emptyCard("There are no sessions yet. ", link, " to get a link for each player.");
}

export function sessionFacts({ id, mechanism, principals, created, origin }) {
  return facts(mechanism, counted(principals, "player"), when(created), origin, id);
}

function sessionCard(view, session) {
  const { id, status, seats = [] } = session;
  const address = `#sessions/${id}`;
  const title = h(
    "div",
    { class: "row" },
    h("h2", {}, h("a", { href: address }, nameOf(session))),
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
