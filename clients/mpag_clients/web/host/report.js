// Reports and exports. A report is shown in a frame that can neither run scripts nor load anything.

import { h } from "../dom.js";
import { requestId, watch } from "../rpc.js";

const DRAWING = "drawing the report";

/** A report that the server draws on request, and that says so when it has fallen behind. */
export class Report {
  #shown = null;
  #lastAttempted = null;

  /** `draw()` resolves with {html}. `version()` changes when there is more to report. */
  constructor(view, draw, version) {
    Object.assign(this, { view, draw, version });
  }

  get isCurrent() {
    return this.#shown?.version === this.version();
  }

  /** Starts to draw this version unasked. If that fails, the button is left to try again. */
  show() {
    if (this.isCurrent || this.#lastAttempted === this.version() || this.view.isBusy(DRAWING))
      return;
    this.#lastAttempted = this.version();
    this.view.act(DRAWING, () => this.#update());
  }

  /** `label` is for the button that first shows it. A download is always drawn anew. */
  buttons(label, file) {
    const button = (text, work) => this.view.button(text, work, { task: DRAWING });
    const save = async () => download(file, await this.#update());
    return [
      !this.isCurrent && button(this.#shown ? "Update the report" : label, () => this.#update()),
      this.#shown && button("Download report", save),
    ];
  }

  content() {
    const status = (kind, text) => h("p", { class: kind, role: "status" }, text);
    const isBehind = this.#shown && !this.isCurrent;
    return [
      this.view.isBusy(DRAWING)
        ? status("callout", "Drawing the report…")
        : isBehind && status("callout warn", "More has happened since this report."),
      this.#shown && reportFrame(this.#shown.html, this.#shown.key),
    ];
  }

  async #update() {
    const version = this.version();
    const { html } = await this.draw();
    const key = html === this.#shown?.html ? this.#shown.key : requestId();
    this.#shown = { html, version, key };
    return html;
  }
}

/** A frame that grows to fit `html`. Within `render`, a new `key` draws it anew. */
export function reportFrame(html, key) {
  function fill({ target: frame }) {
    frame.onload = null;
    const page = frame.contentDocument;
    page.open();
    page.write(html);
    page.close();
    const fit = () =>
      frame.style.setProperty("height", `${page.documentElement.offsetHeight + 4}px`);
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(page.documentElement);
  }
  return h("iframe", {
    class: "report",
    title: "Report",
    src: "/report-frame",
    sandbox: "allow-same-origin",
    "data-key": key,
    "data-keep": true,
    onload: fill,
  });
}

function download(name, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** A button that saves an export. If the stream breaks it starts over, so the file is whole. */
export function exportButton(view, label, file, service, method, request) {
  return view.button(label, async () => {
    let pieces;
    function anew() {
      pieces = [];
      return request;
    }
    const stream = watch(service, method, anew, view.token, view.signal, { isDownload: true });
    for await (const { text } of stream) pieces.push(text);
    if (!view.signal.aborted) download(file, pieces.join(""));
  });
}
