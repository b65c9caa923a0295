// The keyboard and the pointer. A double click or a held key acts once, and a press that is not
// acted on is answered with the reason.

import { MOVES, STAY } from "./worlds.js";

const DOUBLE_CLICK_MS = 180;
/** For a control that has just taken another's place under the pointer. */
const SLOW_DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PIXELS = 24;
const DIRECTIONS = new Map([
  ...["arrowup", "arrowdown", "arrowleft", "arrowright"].map((key, index) => [key, index + 1]),
  ...["w", "s", "a", "d"].map((key, index) => [key, index + 1]),
]);

export function listenToClicks(game, signal) {
  let last = { timeStamp: -Infinity, x: 0, y: 0 };
  function onClick(event) {
    const { detail, target, timeStamp, x, y } = event;
    const control = target.closest("button, summary, .tile");
    if (!detail || !control) return;
    // Or the next Space or Enter would press this control again, and not mean what the board says.
    game.focusStart();
    // Phones count quick taps on neighbouring buttons as a double tap too.
    const isSamePlace = Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_PIXELS;
    const within = control === last.control ? DOUBLE_CLICK_MS : SLOW_DOUBLE_CLICK_MS;
    if (detail > 1 && isSamePlace && timeStamp - last.timeStamp < within) {
      event.stopPropagation();
      game.toast.say("A double click counts once.");
    } else {
      last = { control, timeStamp, x, y };
    }
  }
  game.root.addEventListener("click", onClick, { capture: true, signal });
}

export function listenToKeys(game, signal) {
  function onKey(event) {
    const { target, ctrlKey, metaKey, altKey } = event;
    const key = event.key?.toLowerCase();
    if (ctrlKey || metaKey || altKey || !(target === document.body || game.root.contains(target)))
      return;
    // A held Enter would otherwise press each button that takes the focus next.
    if (key === "enter" && event.repeat) event.preventDefault();
    // Enter on the option that is picked sends it, and on the button to go on it has a guard.
    const isBoards = key === "enter" && target.matches(".option.picked, .onward");
    if ((key === "enter" || key === " ") && target.closest("button, summary, a") && !isBoards)
      return;
    const command = commandFor(game.view, key, event.shiftKey);
    if (!command) return;
    event.preventDefault();
    if (event.repeat) return;
    // Away from any button, so that Space and Enter are the board's again.
    game.focusStart();
    command();
    game.root.querySelector(".menu .picked")?.scrollIntoView({ block: "nearest" });
  }
  document.addEventListener("keydown", onKey, { signal });
}

function commandFor({ world, seat, router, history, toast, camera, briefing }, key, withShift) {
  if (router.showsRules) return ["enter", "escape"].includes(key) && (() => router.closeRules());
  if (key === "?") return () => router.openRules();
  const direction = DIRECTIONS.get(key);
  if (direction && withShift && camera?.isPartial) return () => camera.pan(MOVES[direction]);
  if (router.round) {
    const hold = () => toast.say("This is the round's result. Press Enter again to go on.");
    return (
      key === "enter" && !history.ended && (router.isResultNew ? hold : () => router.backToBoard())
    );
  }
  if (!seat.isAsked) return null;
  if (key === "enter") return () => seat.send();
  if (world.paths && /^[a-z]$/.test(key)) {
    // A menu's options are letters, so no letter means anything else there.
    const option = world.actions.indexOf(key.toUpperCase());
    return option >= 0 && (() => seat.pick(option));
  }
  if (key === "backspace" || key === "u") return () => seat.undo();
  if (key === "p" && briefing.preview) return () => seat.askPreview();
  if (world.kind === "grid") {
    if (key === "f") return () => seat.stayToTheEnd();
    return (direction || key === " ") && (() => seat.move(direction ?? STAY));
  }
  const numbered = /^[1-9]$/.test(key) && key <= world.actions.length ? key - 1 : null;
  if (world.kind === "table") return numbered !== null && (() => seat.move(numbered));
  if (direction)
    return () => seat.pick(neighbour(seat.path.actions[0], MOVES[direction], world.actions.length));
  return numbered !== null && (() => seat.pick(numbered));
}

function neighbour(option, { down, right }, count) {
  return option === undefined ? 0 : (option + down + right + count) % count;
}
