// Starts a tournament from an example or a file, after the host has said how much of it to play.

import { h } from "../dom.js";
import { counted } from "../format.js";
import { RpcError, requestId } from "../rpc.js";
import { checkbox, facts, field, nameField } from "./parts.js";
import { sources } from "./sources.js";

const LISTS = {
  mechanisms: "Mechanisms",
  populations: "Populations",
  betas: "Weights of one's own path (β)",
  principals: "Numbers of players",
};

export async function newTournamentView(view) {
  let [examples, spec, chosen] = [null, null, null];

  async function choose({ name, toml }) {
    ({ spec } = await view.call("HostService", "ReadTournament", { name, toml }));
    chosen = spec;
  }

  async function start() {
    for (const [key, label] of Object.entries(LISTS)) {
      // The server would read an empty list as its default.
      if (!chosen[key].length)
        throw new RpcError("invalid_argument", `${label}: tick at least one`);
    }
    const request = { requestId: requestId(), spec: chosen };
    const { tournament } = await view.call("TournamentService", "CreateTournament", request);
    location.hash = `tournaments/${tournament.id}`;
  }

  function oninput({ currentTarget: form }) {
    chosen = adjusted(spec, new FormData(form));
    view.redraw();
  }

  function onsubmit(event) {
    event.preventDefault();
    view.act("start", start);
  }

  const form = () =>
    h(
      "form",
      { class: "card stack", oninput, onsubmit },
      fields(spec),
      h("p", { role: "status" }, size(chosen)),
      h(
        "div",
        { class: "row" },
        h(
          "button",
          { class: "primary", "aria-disabled": view.isBusy("start") },
          "Start tournament",
        ),
        view.button("Choose another", () => {
          spec = null;
        }),
      ),
    );
  const advice = "Start from an example. Next you say how much of it to play.";
  view.draw = () => [
    h("a", { href: "#tournaments" }, "← All tournaments"),
    h("h1", {}, "New tournament"),
    spec ? form() : examples && sources(view, advice, examples.tournaments, choose),
  ];
  const load = async () => (examples ??= await view.read("HostService", "ListExamples"));
  await view.poll(load, () => false);
}

function fields(spec) {
  const { name, games, seed = 0, audit, worlds, preferences } = spec;
  const whole = { type: "number", required: true };
  const list = ([key, label]) =>
    h(
      "fieldset",
      {},
      h("legend", {}, label),
      h(
        "div",
        { class: "row" },
        spec[key].map((one, value) => checkbox(labelOf(one), { name: key, value, checked: true })),
      ),
    );
  return [
    h(
      "div",
      {},
      h("h2", {}, name),
      facts(`${worlds.family} worlds`, `${preferences.model} preferences`),
    ),
    h(
      "div",
      { class: "fields" },
      nameField(name),
      field("Games", { ...whole, name: "games", value: games, min: 1 }),
      // A seed can have more digits than a number here holds.
      field("Seed", { name: "seed", value: seed, required: true, pattern: "\\d{1,19}" }),
    ),
    Object.entries(LISTS).map(list),
    checkbox("Audit each game for lies that pay", { name: "audit", checked: audit }),
  ];
}

function labelOf(choice) {
  if (typeof choice === "number") return choice;
  const { name, parameters = {} } = choice;
  const given = Object.entries(parameters).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return given.length ? `${name}(${given.join(", ")})` : name;
}

function size(spec) {
  const cells = Object.keys(LISTS).reduce((count, key) => count * spec[key].length, 1);
  const plays = counted(spec.games * cells, "play");
  return `${counted(spec.games, "game")} in each of ${counted(cells, "cell")}: ${plays} in all.`;
}

function adjusted(spec, form) {
  const ticked = (key) => [key, form.getAll(key).map((index) => spec[key][index])];
  return {
    ...spec,
    ...Object.fromEntries(Object.keys(LISTS).map(ticked)),
    name: form.get("name").trim(),
    games: Number(form.get("games")),
    seed: form.get("seed"),
    audit: form.has("audit"),
  };
}
