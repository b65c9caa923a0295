// Where a new session or tournament comes from: an example, or a file of the host's own.

import { h } from "../dom.js";
import { RpcError } from "../rpc.js";
import { field } from "./parts.js";

const LARGEST_FILE_MB = 60;

/** Offers examples and a file. `choose` gets the example, or {name, toml}; errors name the file. */
export function sources(view, advice, examples, choose) {
  const reading = "reading a file";
  const example = (one) =>
    h(
      "button",
      {
        class: "example",
        "aria-disabled": view.isBusy(reading),
        onclick: ({ detail }) => detail < 2 && view.act(reading, () => choose(one)),
      },
      h("b", {}, one.name),
      h("span", { class: "note" }, one.description),
    );
  function onchange({ target }) {
    const [file] = target.files;
    // Emptied, so that the same file can be chosen again once it is mended.
    target.value = "";
    if (file) view.act(reading, () => chooseFile(file, choose));
  }
  return [
    h("p", { class: "muted" }, advice),
    h("div", { class: "examples" }, examples.map(example)),
    h(
      "div",
      { class: "card stack" },
      field("Or a file of your own", { type: "file", accept: ".toml", onchange }),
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
