// The worlds of a game: those in which questions are asked, and the one in which the robot acts.
// An answer is {question, path}, and the one question of a plain game is {}.

import { pathOf, worldOf } from "./worlds.js";

export const answerOf = ({ question = {}, ...path }) => ({ question, path: pathOf(path) });

export class Setting {
  #menus = new WeakMap();

  constructor({ world, otherWorlds = [], robotWorld, weights }) {
    const specs = [world, ...otherWorlds.map((other) => other.world)];
    this.worlds = specs.map((spec) => worldOf(spec, weights));
    this.names = [null, ...otherWorlds.map(({ name }) => name)];
    const same = specs.findIndex((spec) => JSON.stringify(spec) === JSON.stringify(robotWorld));
    this.robot = robotWorld ? (this.worlds[same] ?? worldOf(robotWorld, weights)) : this.worlds[0];
  }

  /** The world in which the answer is a demonstration. For a menu, that is a choice. */
  worldOf(question = {}) {
    const world = this.worlds[question.world ?? 0];
    if (!question.paths && !question.options) return world;
    if (!this.#menus.has(question)) this.#menus.set(question, world.menu(question));
    return this.#menus.get(question);
  }

  /** What an answer shows: its own path or, from a menu, the one that it picked. */
  shownBy({ question, path }) {
    const world = this.worldOf(question);
    return world.paths
      ? { world: world.source, path: world.paths[path.actions[0] ?? 0] }
      : { world, path };
  }
}

/** What one point of an answer adds to the score. */
export const rateOf = ({ beta }, { share = 0 }) => beta * share;
