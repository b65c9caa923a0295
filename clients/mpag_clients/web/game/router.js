// Which screen the player is on: the rules, the board, or a round's result with its replay.

const STEP_MS = 420;
const LONGEST_REPLAY_MS = 5000;
const FRAME_MS = 40;
const NEW_RESULT_MS = 1000;

export const ROBOT = -1;

export class Router {
  replay = null;
  #isAskingForRules = false;
  #chosenRound = null;
  #shownAt = new WeakMap();

  constructor(history, storage, redraw) {
    Object.assign(this, { history, storage, redraw });
  }

  get showsRules() {
    const { storage, history } = this;
    return this.#isAskingForRules || !(storage.get("knowsRules") || history.ended);
  }

  /** The decided round on screen, if any. A new result stays until the player moves on. */
  get round() {
    const { rounds, ended } = this.history;
    if (this.#chosenRound?.among === rounds.length) return this.#chosenRound.round;
    return ended || rounds.length > (this.storage.get("roundsSeen") ?? 0)
      ? rounds.at(-1)
      : undefined;
  }

  /** So new that a key pressed now was meant for the screen before. */
  get isResultNew() {
    return performance.now() - this.#shownAt.get(this.round) < NEW_RESULT_MS;
  }

  openRules() {
    this.#isAskingForRules = true;
    this.redraw();
  }

  closeRules() {
    this.#isAskingForRules = false;
    this.storage.set("knowsRules", true);
    this.redraw();
  }

  openRound(round) {
    this.#chosenRound = { round, among: this.history.rounds.length };
    this.redraw();
  }

  backToBoard() {
    this.#chosenRound = null;
    this.replay?.stop();
    this.replay = null;
    this.storage.set("roundsSeen", this.history.rounds.length);
    this.redraw();
  }

  /** The replay that runs in this round's result: the robot's, until another is chosen. */
  replayOf(round) {
    if (!this.#shownAt.has(round)) this.#shownAt.set(round, performance.now());
    if (this.replay?.round !== round) this.#start(round, ROBOT);
    return this.replay;
  }

  /** `number` says which of a seat's answers, from 0. */
  watch(round, who, number) {
    this.#start(round, who, number);
    this.redraw();
  }

  #start(round, who, number = 0) {
    this.replay?.stop();
    this.replay = new Replay(round, who, number, this.redraw);
  }
}

class Replay {
  #step = 0;

  constructor(round, who, number, redraw) {
    const { question, path } =
      who === ROBOT ? { path: round.robot } : round.turns[0].answers[who][number];
    Object.assign(this, { round, who, number, question, whole: path });
    const last = this.whole.states.length - 1;
    const stepMs = Math.min(STEP_MS, LONGEST_REPLAY_MS / last);
    const began = performance.now() + STEP_MS / 2;
    this.finished = new Promise((resolve) => {
      const timer = setInterval(() => {
        const step = Math.floor((performance.now() - began) / stepMs);
        if (step <= this.#step) return;
        if (step >= last) this.stop();
        else this.#step = step;
        redraw();
      }, FRAME_MS);
      this.stop = () => {
        this.#step = Infinity;
        clearInterval(timer);
        resolve();
      };
    });
    if (last === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) this.stop();
  }

  /** As far as it has come. */
  get path() {
    const { states, actions } = this.whole;
    return { states: states.slice(0, this.#step + 1), actions: actions.slice(0, this.#step) };
  }
}
