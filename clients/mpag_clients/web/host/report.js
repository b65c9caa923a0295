// Reports and exports. A report is shown in a frame that can neither run scripts nor load anything.

import { h } from "../dom.js";
import { watch } from "../rpc.js";

/** A frame that grows to fit `html`. Within `render`, a new `key` draws it anew. */
export function reportFrame(html, key = "report") {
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

export function download(name, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** A button that saves an export. If the stream breaks it starts over, so the file is whole. */
export function exportButton(view, label, file, service, method, request) {
  return view.button(label, async () => {
    let pieces;
    const anew = () => ((pieces = []), request);
    const stream = watch(service, method, anew, view.token, view.signal, { isDownload: true });
    for await (const { text } of stream) pieces.push(text);
    if (!view.signal.aborted) download(file, pieces.join(""));
  });
}
