// Tournaments: their progress and their results.

import { h } from "../dom.js";
import { counted, number, timeSpan } from "../format.js";
import { badge } from "../widgets.js";
import { Pages } from "./paging.js";
import { emptyCard, facts, meter, nameOf, statusBadge, when } from "./parts.js";
import { exportButton, Report } from "./report.js";

const SERVICE = "TournamentService";

export async function tournamentsView(view) {
  const pages = new Pages();
  let tournaments = null;

  async function load() {
    ({ tournaments = [] } = await pages.load(view, SERVICE, "ListTournaments"));
  }

  const card = (one) => {
    const title = h("h2", {}, h("a", { href: `#tournaments/${one.id}` }, nameOf(one)));
    return h("article", { class: "card", "data-key": one.id }, summary(one, title));
  };
  view.draw = () => [
    h(
      "div",
      { class: "row spread" },
      h("h1", {}, "Tournaments"),
      h("a", { class: "button small", href: "#tournaments/new" }, "New tournament"),
    ),
    tournaments?.length === 0 &&
      emptyCard(
        "There are no tournaments yet. A tournament plays many mechanisms on the same games, with bots.",
      ),
    h("div", { class: "stack list" }, tournaments?.map(card)),
    pages.buttons(view),
  ];
  await view.poll(load);
}

export async function tournamentView(view, tournamentId) {
  let tournament = null;
  const ask = (method) => () => view.call(SERVICE, method, { tournamentId });
  const report = new Report(
    view,
    ask("GetTournamentPage"),
    () => `${tournament.status} ${tournament.gamesDone}`,
  );

  async function load() {
    ({ tournament } = await view.read(SERVICE, "GetTournament", { tournamentId }));
    if (!tournament.running && tournament.gamesDone) report.show();
  }

  function buttons({ id, status, running, gamesDone }) {
    const question =
      "Stop this tournament? The games played so far stay stored, and it can be resumed.";
    const file = `tournament-${id}`;
    return [
      status === "STATUS_OPEN" &&
        view.button("Cancel tournament", ask("CancelTournament"), { question, kind: "danger" }),
      status !== "STATUS_FINISHED" && !running && view.button("Resume", ask("ResumeTournament")),
      gamesDone > 0 && [
        report.buttons(running ? "Show the results so far" : "Show the results", `${file}.html`),
        exportButton(view, "Download games (CSV)", `${file}.csv`, SERVICE, "ExportTournament", {
          tournamentId,
        }),
      ],
    ];
  }

  view.draw = () => [
    h("a", { href: "#tournaments" }, "← All tournaments"),
    tournament && [
      h("section", { class: "card" }, summary(tournament, h("h1", {}, nameOf(tournament)))),
      tournament.reason && h("p", { class: "callout bad" }, `Why: ${tournament.reason}`),
      h("div", { class: "row" }, buttons(tournament)),
      report.content(),
    ],
  ];
  await view.poll(
    load,
    () => tournament.running || tournament.status !== "STATUS_FINISHED" || !report.isCurrent,
  );
}

function standing({ status, running, waiting }) {
  if (status !== "STATUS_OPEN") return statusBadge(status);
  if (waiting) return badge("", "waiting for others to end");
  return running ? badge("live", "running") : badge("warn", "interrupted");
}

function summary(tournament, title) {
  const { id, running, created, games, gamesDone = 0, cells, failed, secondsLeft } = tournament;
  const left = running && secondsLeft ? `, about ${timeSpan(Math.ceil(secondsLeft))} left` : "";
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
        standing(tournament),
        failed > 0 &&
          badge("bad", `${number(failed)} of ${counted(gamesDone * cells, "play")} failed`),
      ),
      facts(counted(cells, "cell"), when(created), id),
    ),
    meter(gamesDone, games, `${number(gamesDone)} of ${counted(games, "game")}${left}`),
  );
}
