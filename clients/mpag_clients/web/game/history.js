// All that a seat has been told so far, folded from its events.

import { answerOf } from "./setting.js";
import { pathOf } from "./worlds.js";

export class GameHistory {
  lastEvent = 0;
  joined = new Set();
  /** Why, by seat. */
  takenOver = new Map();
  isTurnOpen = false;
  /** For each seat that has given all of the open turn's answers: those that are not sealed. */
  submitted = new Map();
  /** This seat's answers since the last turn opened, each with whether it `isBots`. */
  answers = [];
  #question;
  /** The ended turns of the open round. */
  turns = [];
  rounds = [];
  ended = null;

  constructor(seat) {
    this.seat = seat;
  }

  add(event) {
    const { joined, turnOpened, asked, demonstrated, submitted, turnEnded } = event;
    const { roundDecided, takenOver, ended } = event;
    this.lastEvent = event.number;
    if (joined) this.joined.add(joined.seat ?? 0);
    if (takenOver) this.takenOver.set(takenOver.seat ?? 0, takenOver.reason);
    if (turnOpened) Object.assign(this, { isTurnOpen: true, answers: [] });
    if (asked) this.#question = asked.question;
    if (demonstrated) {
      const { seat = 0, trajectory, by } = demonstrated;
      const answer = trajectory && answerOf({ ...trajectory, question: this.#question });
      // The server answers in a bot's name where there is no move to make.
      const isBots = by !== "human" && answer?.path.actions.length > 0;
      if (seat === this.seat) this.answers.push({ ...answer, isBots });
      if (!this.#question) this.submitted.set(seat, answer ? [answer] : []);
    }
    if (submitted) this.submitted.set(submitted.seat ?? 0, (submitted.answers ?? []).map(answerOf));
    if (turnEnded) {
      const { demonstrations, submissions, sharePaid = 0 } = turnEnded;
      const bySeat = submissions?.map(({ values }) => values) ?? demonstrations.map((one) => [one]);
      const answers = bySeat.map((own) => own.map(answerOf)).with(this.seat, this.answers);
      this.turns.push({ answers, paths: answers.map(([first]) => first.path), share: sharePaid });
      Object.assign(this, { isTurnOpen: false, submitted: new Map() });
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
