// Small pieces that the game, the study and the host's pages share.

import { h } from "./dom.js";
import { connection } from "./rpc.js";

export const badge = (tone, text) => h("span", { class: `badge ${tone}` }, text);
export const numberCell = (content, tag = "td") => h(tag, { class: "number" }, content);

/** A card that fills the page when there is nothing else to show. */
export function messageCard(title, ...content) {
  const icon = h("img", { src: "/static/icon.svg", alt: "" });
  return h("section", { class: "card message", role: "status" }, icon, h("h1", {}, title), content);
}

/** Draw it again on the "change" of `connection`. */
export function offlineNotice() {
  const text = "The connection is lost. Trying again; nothing that you did is gone.";
  return connection.lost && h("p", { class: "callout warn offline", role: "alert" }, text);
}
