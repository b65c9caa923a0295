// Tournaments: starting one, its progress and its results.

import { h } from "../dom.js";
import { counted, number } from "../format.js";
import { requestId } from "../rpc.js";
import { badge, emptyCard, facts, meter, Pages, sources, statusBadge, when } from "./parts.js";
import { download, exportButton, reportFrame } from "./report.js";

const SERVICE = "TournamentService";

export async function tournamentsView(view) {
  const { tournaments: examples = [] } = await view.call("HostService", "ListExamples");
  const pages = new Pages();
  let tournaments = null;

  async function load() {
    tournaments = (await pages.load(view, SERVICE, "ListTournaments")).tournaments ?? [];
  }

  async function start({ toml }) {
    const { tournament } = await view.call(SERVICE, "CreateTournament", {
      requestId: requestId(),
      toml,
    });
    location.hash = `tournaments/${tournament.id}`;
  }

  const card = (one) => {
    const title = h("h2", {}, h("a", { href: `#tournaments/${one.id}` }, one.name));
    return h("article", { class: "card", "data-key": one.id }, summary(one, title));
  };
  view.draw = () => [
    h("h1", {}, "Tournaments"),
    h(
      "details",
      {},
      h("summary", {}, "Start a tournament"),
      h("div", { class: "stack" }, sources(view, examples, start)),
    ),
    tournaments?.length === 0 &&
      emptyCard(
        "There are no tournaments yet. A tournament plays many mechanisms on the same games, with bots.",
      ),
    h("div", { class: "stack list" }, tournaments?.map(card)),
    pages.buttons(view, load),
  ];
  await view.poll(load);
}

export async function tournamentView(view, tournamentId) {
  let tournament = null;
  let report = null;

  async function loadReport() {
    const key = `${tournament.status} ${tournament.gamesDone}`;
    if (report?.key === key) return;
    const { html } = await view.call(SERVICE, "GetTournamentPage", { tournamentId });
    report = { html, key };
  }

  const ask = (method) => async () => {
    ({ tournament } = await view.call(SERVICE, method, { tournamentId }));
    if (tournament.running || !tournament.gamesDone) return;
    view.redraw();
    await loadReport();
  };

  function buttons({ id, status, running, gamesDone }) {
    const question =
      "Stop this tournament? The games played so far stay stored, and it can be resumed.";
    return [
      status === "STATUS_OPEN" &&
        view.button("Cancel tournament", ask("CancelTournament"), { question, kind: "danger" }),
      status !== "STATUS_FINISHED" && !running && view.button("Resume", ask("ResumeTournament")),
      running && gamesDone > 0 && view.button("Show the results so far", loadReport),
      report &&
        view.button("Download report", () => download(`tournament-${id}.html`, report.html)),
      gamesDone > 0 &&
        exportButton(
          view,
          "Download games (CSV)",
          `tournament-${id}.csv`,
          SERVICE,
          "ExportTournament",
          { tournamentId },
        ),
    ];
  }

  view.draw = () => [
    h("a", { href: "#tournaments" }, "← All tournaments"),
    tournament && [
      h("section", { class: "card" }, summary(tournament, h("h1", {}, tournament.name))),
      tournament.reason && h("p", { class: "callout bad" }, `Why: ${tournament.reason}`),
      h("div", { class: "row" }, buttons(tournament)),
      report
        ? reportFrame(report.html, report.key)
        : !tournament.running && tournament.gamesDone > 0 && emptyCard("Drawing the results…"),
    ],
  ];
  await view.poll(
    ask("GetTournament"),
    () => tournament.running || tournament.status !== "STATUS_FINISHED",
  );
}

function summary(
  { id, status, running, created, games, gamesDone = 0, cells, failed, secondsLeft },
  title,
) {
  const standing =
    status !== "STATUS_OPEN"
      ? statusBadge(status)
      : running
        ? badge("live", "running")
        : badge("warn", "interrupted");
  const left = running && secondsLeft ? `, about ${roughly(secondsLeft)} left` : "";
  return h(
    "div",
    { class: "summary" },
    h(
      "div",
      {},
      h(
        "div",
        { class: "row" },
        title,
        standing,
        failed > 0 && badge("bad", `${number(failed)} of ${counted(gamesDone * cells, "play")} failed`),
      ),
      facts(counted(cells, "cell"), when(created), id),
    ),
    meter(gamesDone, games, `${number(gamesDone)} of ${counted(games, "game")}${left}`),
  );
}

const roughly = (seconds) =>
  seconds < 90 ? `${Math.ceil(seconds)} s` : `${number(Math.round(seconds / 60))} min`;
