// The host's pages: signing in, the tabs, and which view the address's fragment asks for.

import { h, render } from "../dom.js";
import { call, connection } from "../rpc.js";
import { offlineNotice } from "../widgets.js";
import { address } from "./address.js";
import { newSessionView } from "./new-session.js";
import { newTournamentView } from "./new-tournament.js";
import { sessionView } from "./session.js";
import { sessionsView } from "./sessions.js";
import { studiesView } from "./studies.js";
import { studyView } from "./study.js";
import { tournamentsView, tournamentView } from "./tournaments.js";
import { View } from "./view.js";

// Kept for this tab alone, and never in an address or a cookie.
const TOKEN = "mpag admin token";
const TABS = {
  sessions: "Sessions",
  new: "New session",
  tournaments: "Tournaments",
  studies: "Studies",
};
const [bar, main] = ["header", "main"].map((tag) => document.querySelector(tag));
let leaving = new AbortController();

function show(complaint) {
  leaving.abort();
  leaving = new AbortController();
  const token = sessionStorage.getItem(TOKEN);
  const { tab: name, id } = address();
  const tab = Object.hasOwn(TABS, name) ? name : "sessions";
  const container = h("div", { class: "stack" });
  render(bar, barContent(token && tab));
  main.replaceChildren(container);
  document.title = `${token ? TABS[tab] : "Sign in"} · mpag`;
  if (!token) return signInView(container, complaint);
  const view = new View(container, token, leaving.signal, () =>
    signOut("That token no longer works."),
  );
  const views = {
    sessions: id ? sessionView : sessionsView,
    new: newSessionView,
    tournaments: id === "new" ? newTournamentView : id ? tournamentView : tournamentsView,
    studies: id ? studyView : studiesView,
  };
  views[tab](view, id);
}

function barContent(current) {
  const link = ([tab, label]) =>
    h("a", { href: `#${tab}`, "aria-current": tab === current ? "page" : null }, label);
  return h(
    "div",
    { class: "page" },
    h("span", { class: "brand" }, h("img", { src: "/static/icon.svg", alt: "" }), "mpag"),
    current && h("nav", {}, Object.entries(TABS).map(link)),
    current && h("button", { class: "small", onclick: () => signOut() }, "Sign out"),
  );
}

function signOut(complaint) {
  sessionStorage.removeItem(TOKEN);
  show(complaint);
}

function signInView(container, complaint) {
  // It has no name, so that no submission could ever put it into an address.
  const input = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const error = h("p", { class: "callout bad", role: "alert" }, complaint);
  async function onsubmit(event) {
    event.preventDefault();
    const token = input.value.trim();
    try {
      await call("SessionService", "ListSessions", { pageSize: 1 }, token);
      sessionStorage.setItem(TOKEN, token);
      show();
    } catch ({ code, message }) {
      const isRefused = ["unauthenticated", "permission_denied"].includes(code);
      error.textContent = isRefused ? "That is not this server's admin token." : message;
    }
  }
  container.append(
    h(
      "form",
      { class: "card stack sign-in", onsubmit },
      h("h1", {}, "Sign in as the host"),
      h(
        "p",
        { class: "muted" },
        "Run ",
        h("code", {}, "mpag token"),
        " where the server runs, and paste what it prints.",
      ),
      h("label", { class: "field" }, "Admin token", input),
      error,
      h("button", { class: "primary" }, "Sign in"),
      h("p", { class: "note" }, "Here to play? Open the link that your host sent you."),
    ),
  );
  input.focus();
}

connection.addEventListener("change", () =>
  render(document.querySelector("#connection"), offlineNotice()),
);
addEventListener("hashchange", () => {
  show();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
show();
