// The player's moves. In a deterministic world they form a draft, which shows at once and can be
// undone until it is sent. In a stochastic one each goes to the server, which draws the luck.

import { sentence } from "../format.js";
import { call, requestId } from "../rpc.js";
import { pathOf, STAY } from "./worlds.js";

const RESEND_AFTER_MS = 10_000;

export class Seat {
  progress = {};
  problem = "";
  #clockRuns = false;
  #updatedAt = 0;
  #sent = null;
  #acknowledged = null;
  #preview = null;

  constructor({ token, briefing, setting, history, storage, toast, redraw, signal }) {
    Object.assign(this, { token, briefing, setting, history, storage, toast, redraw, signal });
  }

  /** The open question. Until the next comes, the last one stays on the board. */
  get question() {
    return this.progress.openQuestion ?? this.history.answers.at(-1)?.question;
  }

  /** Of `question`, from 0. */
  get questionNumber() {
    if (!this.briefing.asking) return 0;
    return Math.max(0, this.history.answers.length - (this.progress.openQuestion ? 0 : 1));
  }

  get world() {
    return this.setting.worldOf(this.question);
  }

  update(progress) {
    this.progress = progress;
    this.#updatedAt = Date.now();
  }

  get secondsLeft() {
    return this.isAsked ? this.#countdown(this.progress.secondsLeft) : null;
  }

  /** Until the time is up for all who are waited for. */
  get secondsToWait() {
    return this.#countdown(this.progress.secondsToWait);
  }

  get isAsked() {
    return Boolean(this.progress.asked) && this.world.needsMove(this.#stored);
  }

  /** The moves that are on their way, until the reply or the stream shows that they arrived. */
  get sending() {
    return this.#sent?.from === this.#place ? this.#sent.actions : null;
  }

  get mayAct() {
    return this.isAsked && !this.sending;
  }

  get canMove() {
    return this.mayAct && this.world.needsMove(this.path);
  }

  get canUndo() {
    return this.mayAct && this.#draft.length > 0;
  }

  get canSend() {
    return this.canUndo && !this.world.needsMove(this.path);
  }

  /** The answer to `question`, with the draft. Null if there is none, as between plain turns. */
  get path() {
    if (this.briefing.asking && !this.progress.openQuestion)
      return this.history.answers.at(-1)?.path ?? null;
    return this.progress.path ? this.world.after(this.#stored, this.#draft) : null;
  }

  /** The latest preview, for as long as the path stays as it was. */
  get preview() {
    return this.#preview?.about === this.#pathKey ? this.#preview : null;
  }

  /** It has waited while the player read the rules. */
  startClock() {
    if (this.#clockRuns) return;
    this.#clockRuns = true;
    // If the seat is refused, the stream says why.
    const request = { readsQuestions: true };
    call("SeatService", "Join", request, this.token, { signal: this.signal }).catch(() => {});
  }

  move(...actions) {
    if (!this.#accepts()) return;
    if (!this.canMove) this.toast.say("Your path has no moves left. Send it, or undo.");
    else if (!this.world.isDeterministic) this.#send(actions.slice(0, 1));
    else this.#setDraft(this.world.after(this.path, actions).actions.slice(this.#step));
  }

  stayToTheEnd() {
    if (this.world.isDeterministic) this.move(...this.#repeated(STAY));
  }

  /** In a choice world, a new pick replaces the one before. */
  pick(option) {
    if (this.#accepts()) this.#setDraft([option]);
  }

  undo() {
    if (!this.#accepts()) return;
    if (this.canUndo) this.#setDraft(this.#draft.slice(0, -1));
    else if (!this.world.isDeterministic) this.toast.say("Each move here is final.");
  }

  send() {
    if (this.canSend) this.#send(this.#draft);
    else if (this.mayAct) {
      const left = this.world.isDeterministic
        ? "You have moves left."
        : "Choose a move: each is sent at once.";
      this.toast.say(this.world.kind === "choice" ? "Pick first." : left);
    }
  }

  /** A path that is not whole is completed by repeating one move, which the preview then names. */
  async askPreview() {
    if (!this.#accepts() || this.preview) return;
    if (this.world.kind === "choice" && !this.canSend) return this.toast.say("Pick first.");
    const { world, path } = this;
    const filler = world.kind === "grid" ? STAY : (path.actions.at(-1) ?? 0);
    const trajectory = world.after(path, this.#repeated(filler));
    const preview = { about: this.#pathKey, filler: world.needsMove(path) ? filler : null };
    this.#preview = preview;
    preview.answer = await this.#call("Preview", { trajectory });
    if (!preview.answer && this.#preview === preview) this.#preview = null;
    this.redraw();
  }

  /** A move is not kept for later, since it was chosen without knowing where the last one led. */
  #accepts() {
    if (this.sending) this.toast.say("That did not count: your last move was still on its way.");
    return this.mayAct;
  }

  /** From the length of a wait, not a time of day: the player's clock may be wrong. */
  #countdown(seconds) {
    if (seconds === undefined) return null;
    return Math.max(0, Math.floor(seconds - (Date.now() - this.#updatedAt) / 1000));
  }

  get #asked() {
    const { round, turn, question } = this.progress;
    return [round, turn, question].filter(Boolean).join(".");
  }

  get #step() {
    return this.#stored.actions.length;
  }

  get #place() {
    return `${this.#asked}.${this.#step}`;
  }

  get #pathKey() {
    return `${this.#asked} ${this.path?.actions}`;
  }

  /** What the server holds. A reply and the stream race, so the longer one counts. */
  get #stored() {
    const streamed = pathOf(this.progress.path);
    const replied = this.#acknowledged?.asked === this.#asked ? this.#acknowledged.path : streamed;
    return replied.actions.length > streamed.actions.length ? replied : streamed;
  }

  get #draft() {
    const draft = this.storage.get("draft");
    return this.isAsked && draft?.from === this.#place ? draft.actions : [];
  }

  #setDraft(actions) {
    this.storage.set("draft", { from: this.#place, actions });
    this.problem = "";
    this.toast.say("");
  }

  #repeated(action) {
    return Array(this.world.movesLeft(this.path)).fill(action);
  }

  async #send(actions) {
    const [{ round, turn, question }, sentIn] = [this.progress, this.#asked];
    const request = { requestId: requestId(), round, turn, question, step: this.#step, actions };
    const sent = { from: this.#place, actions };
    this.#sent = sent;
    const reply = await this.#call("Move", request, RESEND_AFTER_MS);
    if (this.#sent !== sent) return;
    if (reply) this.#acknowledged = { asked: sentIn, path: pathOf(reply.path) };
    this.#sent = null;
    this.redraw();
  }

  async #call(method, request, resendAfterMs) {
    this.problem = "";
    this.toast.say("");
    try {
      return await call("SeatService", method, request, this.token, {
        signal: this.signal,
        resendAfterMs,
      });
    } catch (error) {
      // Too late: another tab or the clock came first, and the stream is about to show which.
      const isMoot = error.code === "failed_precondition" || this.signal.aborted;
      if (!isMoot) this.problem = sentence(error.message);
      return null;
    }
  }
}
