// The page behind a seat's link: /play#seat=GRPC_ADDRESS/TOKEN.

import { render } from "./dom.js";
import { playSeat } from "./game/game.js";
import { RpcError } from "./rpc.js";
import { messageCard } from "./widgets.js";

const main = document.querySelector("main");
const [, token] = /\/([^/]+)$/.exec(new URLSearchParams(location.hash.slice(1)).get("seat")) ?? [];

// Pasting another seat's link changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

if (token) {
  playSeat(main, token.trim()).catch((error) => {
    // The game has already put a refusal into words.
    if (!(error instanceof RpcError)) throw error;
  });
} else {
  const advice = "Copy the whole link that the host sent you, up to its last character.";
  render(main, messageCard("This link is not complete", advice));
}
