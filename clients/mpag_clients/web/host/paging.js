// Long lists, which the server gives a page at a time.

import { h } from "../dom.js";
import { address, setQuery } from "./address.js";

/** The address holds the way to this page. */
export class Pages {
  #next = "";

  async load(view, service, method, request) {
    const pageToken = pageTokens().at(-1);
    const page = await view.read(service, method, { pageSize: 20, pageToken, ...request });
    this.#next = page.nextPageToken;
    return page;
  }

  buttons(view) {
    const tokens = pageTokens();
    const turn = (label, to) =>
      view.button(label, () => setQuery({ after: to.join(".") }), { task: "turning the page" });
    const newer = tokens.length > 0 && turn("← Newer", tokens.slice(0, -1));
    const older = this.#next && turn("Older →", [...tokens, this.#next]);
    return (newer || older) && h("div", { class: "row" }, newer, older);
  }
}

/** For `setQuery`, along with a change to what a list holds. */
export const FIRST_PAGE = { after: "" };

const pageTokens = () => address().query.get("after")?.split(".") ?? [];
