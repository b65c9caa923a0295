// Pieces that several of the host's views show.

import { h } from "../dom.js";
import { RpcError } from "../rpc.js";

const LARGEST_FILE_MB = 60;
const STATUSES = {
  STATUS_OPEN: ["live", "open"],
  STATUS_FINISHED: ["good", "finished"],
  STATUS_CANCELLED: ["", "cancelled"],
  STATUS_FAILED: ["bad", "failed"],
};
const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const badge = (tone, text) => h("span", { class: `badge ${tone}` }, text);
export const statusBadge = (status) => badge(...STATUSES[status]);
export const when = (seconds) => times.format(1000 * seconds);
export const facts = (...items) => h("p", { class: "note" }, items.filter(Boolean).join(" · "));
export const emptyCard = (...content) => h("p", { class: "card empty" }, content);

export function meter(value, max, text) {
  return h(
    "div",
    { class: "meter" },
    h("progress", { value, max, "aria-label": text }),
    h("span", { class: "note" }, text),
  );
}

/** Walks a list that the server gives a page at a time. */
export class Pages {
  #tokens = [""];
  #next = "";

  async load(view, service, method, request) {
    const pageToken = this.#tokens.at(-1);
    const page = await view.call(service, method, { pageSize: 20, pageToken, ...request });
    this.#next = page.nextPageToken;
    return page;
  }

  reset() {
    this.#tokens = [""];
  }

  buttons(view, reload) {
    const turn = (label, change) => view.button(label, () => (change(), reload()));
    const [newer, older] = [this.#tokens.length > 1, Boolean(this.#next)];
    return (
      (newer || older) &&
      h(
        "div",
        { class: "row" },
        newer && turn("← Newer", () => this.#tokens.pop()),
        older && turn("Older →", () => this.#tokens.push(this.#next)),
      )
    );
  }
}

/** Offers examples and a file. `choose` gets the example, or {name, toml}; errors name the file. */
export function sources(view, examples, choose) {
  const example = (one) =>
    h(
      "button",
      { class: "example", onclick: ({ detail }) => detail < 2 && view.act(() => choose(one)) },
      h("b", {}, one.name),
      h("span", { class: "note" }, one.description),
    );
  function onchange({ target }) {
    const [file] = target.files;
    // Emptied, so that the same file can be chosen again once it is mended.
    target.value = "";
    if (file) view.act(() => chooseFile(file, choose));
  }
  return [
    h("div", { class: "examples" }, examples.map(example)),
    h(
      "div",
      { class: "card stack" },
      h(
        "label",
        { class: "field" },
        "Or a file of your own",
        h("input", { type: "file", accept: ".toml", onchange }),
      ),
      h(
        "p",
        { class: "note" },
        "A file that names other files or a Gymnasium environment needs the command line.",
      ),
    ),
  ];
}

async function chooseFile(file, choose) {
  const invalid = (cause) => new RpcError("invalid_argument", `the file ${file.name}: ${cause}`);
  if (file.size > LARGEST_FILE_MB * 2 ** 20)
    throw invalid(`it is larger than ${LARGEST_FILE_MB} MB`);
  const toml = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => Promise.reject(invalid("it is not UTF-8 text; save it as UTF-8")));
  try {
    await choose({ name: file.name.replace(/\.toml$/i, ""), toml, isFile: true });
  } catch (error) {
    throw error.code === "invalid_argument" ? invalid(error.message) : error;
  }
}
