// Opens a session from an example or a file, after the host has said which seats people take.

import { h } from "../dom.js";
import { counted } from "../format.js";
import { requestId } from "../rpc.js";
import { checkbox, facts, field, nameField, select } from "./parts.js";
import { sources } from "./sources.js";

const HUMAN = "human";
const MOST_SEATS = 50;
const EXPLANATIONS = {
  EXPLAIN_NOTHING: "Nothing",
  EXPLAIN_SUMMARY: "A summary",
  EXPLAIN_GUESS: "Also its guess for the group",
};

export async function newSessionView(view) {
  let [examples, scenario] = [null, null];

  async function choose({ name, toml, isFile }) {
    const request = isFile ? { toml, name } : { example: name };
    ({ scenario } = await view.call("HostService", "ReadScenario", request));
  }

  function onsubmit(event) {
    event.preventDefault();
    const request = {
      requestId: requestId(),
      scenario: adjusted(scenario, new FormData(event.target)),
    };
    view.act("create", async () => {
      const { session } = await view.call("SessionService", "CreateSession", request);
      location.hash = `sessions/${session.id}`;
    });
  }

  const buttons = () => [
    h("button", { class: "primary", "aria-disabled": view.isBusy("create") }, "Create session"),
    view.button("Choose another", () => {
      scenario = null;
    }),
  ];
  const advice = "Start from an example. Next you say which seats people take.";
  view.draw = () => [
    h("h1", {}, "New session"),
    scenario
      ? h(
          "form",
          { class: "card stack", onsubmit },
          fields(scenario),
          h("div", { class: "row" }, buttons()),
        )
      : examples && sources(view, advice, examples.scenarios, choose),
  ];
  const load = async () => (examples ??= await view.read("HostService", "ListExamples"));
  await view.poll(load, () => false);
}

function fields({
  name,
  beta = 0,
  rounds = 1,
  timeLimit,
  preview,
  explain,
  world,
  otherWorlds = [],
  robotWorld,
  feedback: { demonstrations = 1, comparisons = 0 } = {},
  mechanism,
  order,
  principals,
}) {
  const number = { type: "number", step: "any", min: 0 };
  const hasQuestions =
    otherWorlds.length > 0 || robotWorld || demonstrations !== 1 || comparisons > 0;
  const noun = hasQuestions ? "answer" : "path";
  const seats = principals.slice(0, MOST_SEATS);
  return [
    h(
      "div",
      {},
      h("h2", {}, name),
      facts(
        `${Object.keys(world)[0]} world`,
        otherWorlds.length > 0 && counted(otherWorlds.length, "other world"),
        demonstrations !== 1 && `${counted(demonstrations, "demonstration")} in each`,
        comparisons > 0 && counted(comparisons, "comparison"),
        robotWorld && "the robot acts in a world of its own",
        mechanism.name,
        order === "ORDER_SEQUENTIAL" ? "sequential" : "simultaneous",
      ),
    ),
    h(
      "div",
      { class: "fields" },
      nameField(name),
      field(`Weight of own ${noun} (β)`, { ...number, name: "beta", value: beta, required: true }),
      field("Rounds", {
        ...number,
        name: "rounds",
        value: rounds,
        step: 1,
        min: 1,
        max: 1000,
        required: true,
      }),
      field(`Seconds for each ${noun}`, {
        ...number,
        name: "timeLimit",
        value: timeLimit,
        placeholder: "no limit",
      }),
      select("Told of the robot's reasons", "explain", EXPLANATIONS, explain),
    ),
    !hasQuestions &&
      checkbox("Players may ask what the robot would do", { name: "preview", checked: preview }),
    h("h3", {}, "Who plays each seat"),
    h("div", { class: "fields" }, seats.map(seatField)),
    principals.length > seats.length &&
      facts(`${counted(principals.length - seats.length, "more seat")} stay as in the file.`),
  ];
}

function seatField({ name, player, weights }, seat) {
  const label = (choice) =>
    ({ [HUMAN]: "A person", recorded: "The recorded path" })[choice] ?? `A bot: ${choice}`;
  const players = [player.name, HUMAN, ...(weights ? ["honest"] : [])];
  const choices = Object.fromEntries(players.map((choice) => [choice, label(choice)]));
  return select(name, `seat ${seat}`, choices, player.name);
}

function adjusted(scenario, form) {
  const principals = scenario.principals.map((who, seat) => {
    const player = form.get(`seat ${seat}`) ?? who.player.name;
    return player === who.player.name
      ? who
      : { name: who.name, weights: who.weights, player: { name: player } };
  });
  return {
    ...scenario,
    principals,
    name: form.get("name").trim(),
    beta: Number(form.get("beta")),
    rounds: Number(form.get("rounds")),
    timeLimit: form.get("timeLimit") ? Number(form.get("timeLimit")) : undefined,
    preview: form.has("preview"),
    explain: form.get("explain"),
  };
}
