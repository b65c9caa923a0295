// One session: its seats and what the host can do to them, and its report.

import { h } from "../dom.js";
import { requestId } from "../rpc.js";
import { copyButton, emptyCard, nameOf, statusBadge } from "./parts.js";
import { exportButton, Report } from "./report.js";
import { isOpen, roundsMeter, seatList } from "./seats.js";
import { lastList, sessionFacts } from "./sessions.js";

export async function sessionView(view, sessionId) {
  let session = null;
  const report = new Report(
    view,
    () => view.call("HostService", "RenderSession", { sessionId }),
    () => `${session.status} ${session.roundsPlayed}`,
  );
  // Only on request while people play: it holds their secrets, and the screen may be shared.
  const isReportDue = () => !isOpen(session) && session.roundsPlayed > 0 && !report.isCurrent;

  async function load() {
    ({ session } = await view.read("SessionService", "GetSession", { sessionId }));
    if (isReportDue()) report.show();
  }

  const change = (method, request) => () =>
    view.call("SessionService", method, { sessionId, requestId: requestId(), ...request });

  view.draw = () => [
    h("a", { href: lastList }, "← All sessions"),
    session && [
      summary(view, session, change),
      isOpen(session) && session.seats && seatsCard(view, session, change),
      downloads(view, session, report),
      report.content(),
      !(isOpen(session) || session.roundsPlayed) &&
        emptyCard(
          "No round was completed, so there is no report. The tables hold what was played.",
        ),
    ],
  ];
  await view.poll(load, () => isOpen(session) || isReportDue());
}

function summary(view, session, change) {
  const question = "End this session for everyone? What was played stays stored.";
  const cancel =
    isOpen(session) &&
    view.button("Cancel session", change("CancelSession"), { question, kind: "danger" });
  const title = h(
    "div",
    { class: "row" },
    h("h1", {}, nameOf(session)),
    statusBadge(session.status),
  );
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

function downloads(view, session, report) {
  const file = `session-${session.id}`;
  const label = isOpen(session) ? "Show the report so far" : "Show the report";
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
    session.roundsPlayed > 0 && [report.buttons(label, `${file}.html`), table("payoffs")],
    ["steps", "choices", "events"].map(table),
  );
}
