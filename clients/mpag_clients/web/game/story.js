// All that a seat has been told so far, folded from its events.

import { pathOf } from "./worlds.js";

export class Story {
  /** The number of the last event. */
  known = 0;
  joined = new Set();
  /** Why, by seat. */
  takenOver = new Map();
  /** By seat, for the open turn: the path, or null while it is sealed. */
  shown = new Map();
  /** The ended turns of the open round. */
  turns = [];
  rounds = [];
  ended = null;

  add(event) {
    const { joined, demonstrated, turnEnded, roundDecided, takenOver, ended } = event;
    this.known = event.number;
    if (joined) this.joined.add(joined.seat ?? 0);
    if (takenOver) this.takenOver.set(takenOver.seat ?? 0, takenOver.reason);
    if (demonstrated) {
      const { seat = 0, trajectory } = demonstrated;
      this.shown.set(seat, trajectory ? pathOf(trajectory) : null);
    }
    if (turnEnded) {
      this.turns.push({
        paths: turnEnded.demonstrations.map(pathOf),
        share: turnEnded.sharePaid ?? 0,
      });
      this.shown = new Map();
    }
    if (roundDecided) {
      this.rounds.push({
        ...roundDecided,
        turns: this.turns,
        robot: pathOf(roundDecided.robotTrajectory),
      });
      this.turns = [];
    }
    if (ended) this.ended = ended;
  }
}
