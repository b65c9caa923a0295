// The whole game for one seat. Every screen is drawn anew from `game` whenever anything changes.

import { h, render } from "../dom.js";
import { sentence } from "../format.js";
import { call, connection, RpcError, watch } from "../rpc.js";
import { messageCard, offlineNotice } from "../widgets.js";
import { GameHistory } from "./history.js";
import { listenToClicks, listenToKeys } from "./input.js";
import { Camera } from "./map.js";
import { ROBOT, Router } from "./router.js";
import { screenOf } from "./screen.js";
import { Seat } from "./seat.js";
import { Setting } from "./setting.js";
import { SeatStorage } from "./storage.js";
import { Toast } from "./toast.js";

/**
 * Plays the seat in `container`. Resolves with the final status, such as "STATUS_FINISHED", once
 * the last result is on screen. If the server refuses the seat, says why and throws the RpcError.
 * Without `saysFarewell`, the page around the game must say what follows its end.
 */
export async function playSeat(container, token, { saysFarewell = true } = {}) {
  const root = h("div", { class: "game" });
  const playing = new AbortController();
  container.replaceChildren(root);
  try {
    const briefing = await join(root, token);
    const game = new Game({ root, token, briefing, saysFarewell, signal: playing.signal });
    await game.follow();
    return game.history.ended.status;
  } catch (error) {
    playing.abort(error);
    render(root, refusal(error));
    throw error;
  } finally {
    playing.abort();
  }
}

async function join(root, token) {
  const draw = () => render(root, offlineNotice(), messageCard("Taking your seat…"));
  connection.addEventListener("change", draw);
  draw();
  try {
    const request = { reading: true, readsQuestions: true };
    const { briefing } = await call("SeatService", "Join", request, token);
    return { seat: 0, beta: 0, bots: [], ...briefing, turns: { discount: 0, ...briefing.turns } };
  } finally {
    connection.removeEventListener("change", draw);
  }
}

function refusal(error) {
  if (!["unauthenticated", "permission_denied", "not_found"].includes(error.code)) {
    return messageCard(
      "Something went wrong",
      `${sentence(error.message)} Reload the page to try again.`,
    );
  }
  if (error.message.includes("replaced")) {
    return messageCard(
      "This link has been replaced",
      "The host made a new link for this seat. Ask them for it.",
    );
  }
  const advice =
    "It opens no seat here. Check that you copied all of it, or ask the host for a new one.";
  return messageCard("This link does not work", advice);
}

class Game {
  #screenKey = null;
  #isCurrent = false;
  #cameras = new WeakMap();

  constructor({ root, token, briefing, saysFarewell, signal }) {
    Object.assign(this, { root, token, briefing, saysFarewell, signal });
    const { redraw } = this;
    this.history = new GameHistory(briefing.seat);
    this.toast = new Toast(redraw);
    this.setting = new Setting(briefing);
    this.storage = new SeatStorage(`mpag ${briefing.sessionId} ${briefing.seat}`, redraw, signal);
    this.seat = new Seat(this);
    this.router = new Router(this.history, this.storage, redraw);
  }

  /** The game as boards and cards take it: with one `world` to draw, and that world's `camera`. */
  within = (world) => {
    if (world.layout && !this.#cameras.has(world))
      this.#cameras.set(world, new Camera(world.layout, this.redraw));
    return { ...this, world, camera: this.#cameras.get(world) };
  };

  /** Within the world that is on the stage. */
  get view() {
    const { router, seat, setting } = this;
    if (router.showsRules || !router.round) return this.within(seat.world);
    const { who, question } = router.replayOf(router.round);
    return this.within(who === ROBOT ? setting.robot : setting.worldOf(question));
  }

  redraw = () => {
    if (!this.#isCurrent || (this.signal.aborted && !this.history.ended)) return;
    if (!this.router.showsRules) this.seat.startClock();
    const { key, title, content } = screenOf(this.view);
    render(this.root, offlineNotice(), content, this.toast.view);
    document.title = title;
    if (key === this.#screenKey) return;
    this.#screenKey = key;
    this.focusStart();
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView();
  };

  focusStart() {
    this.root.querySelector("[data-start]")?.focus({ preventScroll: true });
  }

  async follow() {
    const { history, seat, signal, redraw } = this;
    connection.addEventListener("change", redraw, { signal });
    addEventListener("resize", redraw, { signal });
    listenToKeys(this, signal);
    listenToClicks(this, signal);
    const clock = setInterval(
      () => (seat.secondsLeft ?? seat.secondsToWait) !== null && redraw(),
      500,
    );
    signal.addEventListener("abort", () => clearInterval(clock));

    const request = () => ({ after: history.lastEvent, deferSteps: true });
    for await (const { events = [], progress } of watch(
      "SeatService",
      "Watch",
      request,
      this.token,
    )) {
      for (const event of events) history.add(event);
      this.#isCurrent = Boolean(progress);
      if (progress) seat.update(progress);
      redraw();
    }
    if (!history.ended)
      throw new RpcError("unknown", "the server stopped telling us about the game");
    this.storage.erase();
    await this.router.replay?.finished;
  }
}
