// A participant's page. The server says where they stand, and the page only ever draws that.

import { render } from "../dom.js";
import { sentence } from "../format.js";
import { playSeat } from "../game/game.js";
import { call, connection, pause } from "../rpc.js";
import { messageCard, offlineNotice } from "../widgets.js";
import { refusalCard } from "./endings.js";
import { enter, RESEND } from "./entry.js";
import { plain, STAGES } from "./names.js";
import { doorCard, screenOf } from "./screens.js";

const POLL_MS = 1500;
const [root, board] = ["#study", "#game"].map((id) => document.querySelector(id));
let draw = () => messageCard("Opening the study…");
const redraw = () => render(root, board.hidden && offlineNotice(), draw());

class Visit {
  isBusy = false;
  isPlaying = false;
  surveyFault = "";
  #seatToken = null;
  #nudge = () => {};

  constructor({ token, briefing, place }) {
    Object.assign(this, { token, briefing });
    draw = () => screenOf(this);
    this.#moveTo(place);
  }

  /** One step at a time, so that a double click acts once. */
  async act(method, request, onRefused = refuse) {
    if (this.isBusy) return;
    this.isBusy = true;
    redraw();
    await this.#ask(method, request).catch(onRefused);
    this.isBusy = false;
    redraw();
    this.#nudge();
  }

  /** A refusal must take neither their code nor their answers off the page. */
  sendSurvey(answers) {
    this.act("AnswerSurvey", { answers }, ({ message }) => {
      this.surveyFault = `Your answers were not saved. ${sentence(message)}`;
    });
  }

  async follow() {
    while (this.place.stage !== "ended") {
      // The lobby must hear from us at once, and browsers slow down the timers of a hidden tab.
      // Elsewhere a held request would only take up one of the browser's few connections.
      const waitWhile = this.place.stage === "lobby" ? "STUDY_STAGE_LOBBY" : undefined;
      if (!waitWhile) await Promise.race([pause(POLL_MS), new Promise((go) => (this.#nudge = go))]);
      await this.#ask("GetPlace", { waitWhile });
    }
  }

  async #ask(method, request) {
    const { place } = await call("ParticipantService", method, request, this.token, RESEND);
    this.#moveTo(place);
  }

  #moveTo({ stage, outcome, ...rest }) {
    const place = { triesUsed: 0, ...rest, stage: plain(stage), outcome: plain(outcome) };
    const ahead = this.place ? progressOf(place) - progressOf(this.place) : 1;
    if (ahead < 0) return; // A reply that another has overtaken.
    this.place = place;
    this.deadline = performance.now() + 1000 * (place.secondsLeft ?? 0);
    const keepsBoard = place.seatToken || ["finished", "interrupted"].includes(place.outcome);
    // A game that goes on without them would still listen to their keys.
    if (this.isPlaying && place.outcome && !keepsBoard) return location.reload();
    if (!keepsBoard) board.hidden = true;
    if (place.seatToken && place.seatToken !== this.#seatToken) this.#play(place.seatToken);
    redraw();
    if (ahead && !this.isPlaying) this.#turnPage();
  }

  async #play(seatToken) {
    [this.#seatToken, this.isPlaying, board.hidden] = [seatToken, true, false];
    // If the seat is refused, the game says why. Its farewell might send them off without a code.
    await playSeat(board, seatToken, { saysFarewell: false }).catch(() => {});
    if (this.#seatToken !== seatToken) return;
    this.isPlaying = false;
    redraw();
    this.#turnPage();
    this.#nudge();
  }

  #turnPage() {
    document.title = this.briefing.name;
    scrollTo(0, 0);
    root.querySelector("[data-start]")?.focus({ preventScroll: true });
  }
}

const progressOf = ({ stage, triesUsed, surveyed }) =>
  1000 * STAGES.indexOf(stage) + triesUsed + (surveyed ? 1 : 0);

function refuse(error) {
  if (!error.code) throw error;
  draw = () => refusalCard(error);
  board.hidden = true;
  redraw();
}

function showDoor(reply) {
  draw = () => doorCard(reply);
  redraw();
}

connection.addEventListener("change", redraw);
// Opening another link in the same tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
setInterval(() => board.hidden && redraw(), 500);
redraw();
await enter(showDoor)
  .then((entered) => new Visit(entered).follow())
  .catch(refuse);
