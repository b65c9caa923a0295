// One session: its seats and what the host can do to them, and its report.

import { h } from "../dom.js";
import { requestId } from "../rpc.js";
import { emptyCard, statusBadge } from "./parts.js";
import { download, exportButton, reportFrame } from "./report.js";
import { copyButton, isOpen, roundsMeter, seatList } from "./seats.js";
import { sessionFacts } from "./sessions.js";

export async function sessionView(view, sessionId) {
  let session = null;
  let report = null;
  let latest = 0;

  async function loadReport() {
    const { html } = await view.call("HostService", "RenderSession", { sessionId });
    report = { html, key: requestId() };
  }

  async function ask(method, request) {
    const number = ++latest;
    const reply = await view.call("SessionService", method, { sessionId, ...request });
    // An overtaken reply might bring back a link that has just been replaced.
    if (number < latest) return;
    ({ session } = reply);
    if (isOpen(session) || !session.roundsPlayed) return;
    view.redraw();
    await loadReport();
  }

  const change = (method, request) => () => ask(method, { requestId: requestId(), ...request });

  view.draw = () => [
    h("a", { href: "#sessions" }, "← All sessions"),
    session && [
      summary(view, session, change),
      isOpen(session) && session.seats && seatsCard(view, session, change),
      session.roundsPlayed > 0 && reportButtons(view, session, report, loadReport),
      report
        ? reportFrame(report.html, report.key)
        : !isOpen(session) &&
          emptyCard(
            session.roundsPlayed
              ? "Drawing the report…"
              : "No round was played, so there is no report.",
          ),
    ],
  ];
  await view.poll(
    () => ask("GetSession"),
    () => isOpen(session),
  );
}

function summary(view, session, change) {
  const question = "End this session for everyone? What was played stays stored.";
  const cancel =
    isOpen(session) &&
    view.button("Cancel session", change("CancelSession"), { question, kind: "danger" });
  const title = h("div", { class: "row" }, h("h1", {}, session.name), statusBadge(session.status));
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "summary" },
      h("div", {}, title, sessionFacts(session)),
      roundsMeter(session),
      cancel,
    ),
    session.reason && h("p", { class: "callout warn" }, `Why: ${session.reason}`),
  );
}

function seatsCard(view, { seats }, change) {
  const more = ({ name, link, takenOver }) =>
    h(
      "div",
      { class: "row more" },
      h("input", {
        readonly: true,
        value: link,
        "aria-label": `Link for ${name}`,
        onfocus: ({ target }) => target.select(),
      }),
      view.button("New link", change("ReissueSeat", { name }), {
        question: `Give ${name} a new link? The old one stops working at once.`,
      }),
      !takenOver &&
        view.button("Hand to a bot", change("ReplaceSeat", { name }), {
          question: `Let an honest bot play for ${name} for the rest of the session?`,
        }),
    );
  const all = seats.map(({ name, link }) => `${name}\t${link}`).join("\n");
  return h(
    "section",
    { class: "card" },
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, "Seats"),
      seats.length > 1 && copyButton(view, "Copy all links", all),
    ),
    h(
      "p",
      { class: "note" },
      "Send each person their own link, and nobody else's. It opens in a browser, or with ",
      h("code", {}, "mpag join"),
      ".",
    ),
    seatList(view, seats, more),
  );
}

function reportButtons(view, session, report, loadReport) {
  const file = `session-${session.id}`;
  const table = (name) => {
    const request = { sessionIds: [session.id], table: `EXPORT_TABLE_${name.toUpperCase()}` };
    return exportButton(
      view,
      `Download ${name} (CSV)`,
      `${file}-${name}.csv`,
      "SessionService",
      "ExportSessions",
      request,
    );
  };
  return h(
    "div",
    { class: "row" },
    // Only on request while people play: it holds their secrets, and the screen may be shared.
    isOpen(session) && view.button("Show the report so far", loadReport),
    report && view.button("Download report", () => download(`${file}.html`, report.html)),
    ["payoffs", "steps"].map(table),
  );
}
