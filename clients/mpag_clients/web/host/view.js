// What each of the host's views is built on: calls with the admin token, redrawing and errors.

import { h, render } from "../dom.js";
import { sentence } from "../format.js";
import { call, pause, RpcError } from "../rpc.js";

// Asking again, unlike a stream, holds none of the browser's few connections.
const POLL_MS = 1000;

export class View {
  /** Returns the view's content. */
  draw = () => null;
  isBusy = false;
  #problem = "";

  constructor(container, token, signal, onRefused) {
    Object.assign(this, { container, token, signal, onRefused });
  }

  call(service, method, request = {}) {
    return call(service, method, request, this.token, { signal: this.signal });
  }

  redraw() {
    const problem = this.#problem && h("p", { class: "callout bad", role: "alert" }, this.#problem);
    render(this.container, problem, this.draw());
  }

  /** Loads and redraws now, and then every second for as long as `isLive()`. */
  async poll(load, isLive = () => true) {
    for (let isFirst = true; !this.signal.aborted; isFirst = false) {
      if (isFirst || (isLive() && !this.isBusy && !document.hidden)) {
        await load();
        this.redraw();
      }
      await pause(POLL_MS);
    }
  }

  /** Shows the error, if `work` ends in one that the host can do something about. */
  async attempt(work) {
    try {
      await work();
    } catch (error) {
      if (this.signal.aborted) return;
      if (!(error instanceof RpcError)) throw error;
      if (error.code === "unauthenticated") return this.onRefused();
      this.#problem = sentence(error.message);
      this.redraw();
      this.container.querySelector("[role=alert]").scrollIntoView({ block: "nearest" });
    }
  }

  /** Something that the host asked for. One at a time, so that a double click acts once. */
  async act(work) {
    if (this.isBusy) return;
    [this.isBusy, this.#problem] = [true, ""];
    this.redraw();
    await this.attempt(work);
    this.isBusy = false;
    this.redraw();
  }

  /** With a `question`, or a function that gives one, the host must confirm first. */
  button(label, work, { question, kind = "" } = {}) {
    const agrees = () => confirm(typeof question === "function" ? question() : question);
    const onclick = ({ detail }) => detail < 2 && (!question || agrees()) && this.act(work);
    return h(
      "button",
      { type: "button", class: `small ${kind}`, "aria-disabled": this.isBusy, onclick },
      label,
    );
  }
}
