// Small pictures of the map: the whole of a large one, and the surroundings of one path.

import { svg } from "../dom.js";
import { palette } from "./tiles.js";

const LEAST_SPAN = 10;
const pictureOf = new WeakMap();

const cellsOf = (layout, { states }) =>
  states.filter((state) => layout.has(state)).map((state) => layout.cell(state));

export function trail(layout, path, kind, cell = 1) {
  const centres = cellsOf(layout, path);
  const points = centres.map(([row, column]) => `${(column + 0.5) * cell},${(row + 0.48) * cell}`);
  // The first point twice, so that a path that never moves still leaves a dot.
  return svg("polyline", {
    class: `trail ${kind}`,
    points: [...points.slice(0, 1), ...points].join(" "),
  });
}

/** The whole map with the part in view framed. A click moves the view. */
export function overview(world, camera, { path, kind }) {
  const { width, height } = world.layout;
  function onclick({ currentTarget, clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM().inverse(),
    );
    camera.centreOn(y, x);
  }
  return svg(
    "svg",
    { class: "overview", viewBox: `0 0 ${width} ${height}`, onclick, "aria-hidden": true },
    svg("title", {}, "The whole map. Click it, or hold Shift with an arrow key, to look around."),
    picture(world),
    trail(world.layout, path, kind),
    svg("rect", {
      class: "view",
      x: camera.left,
      y: camera.top,
      width: camera.columns,
      height: camera.rows,
    }),
  );
}

/** The part of a map around these paths. */
export function surroundings(layout, paths) {
  const cells = paths.flatMap((path) => cellsOf(layout, path));
  const [top, rows] = span(
    cells.map(([row]) => row),
    layout.height,
  );
  const [left, columns] = span(
    cells.map(([, column]) => column),
    layout.width,
  );
  return { top, left, rows, columns };
}

export function thumbnail(world, path, kind, view = surroundings(world.layout, [path])) {
  const { layout } = world;
  const cells = cellsOf(layout, path);
  if (!cells.length) return null;
  const { top, left, rows, columns } = view;
  const [row, column] = cells.at(-1);
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `${left} ${top} ${columns} ${rows}`, "aria-hidden": true },
    picture(world),
    trail(layout, path, kind),
    svg("circle", {
      class: `last ${kind}`,
      cx: column + 0.5,
      cy: row + 0.5,
      r: Math.max(rows, columns) / 16,
    }),
  );
}

function span(indices, size) {
  const least = indices.reduce((a, b) => Math.min(a, b), size);
  const most = indices.reduce((a, b) => Math.max(a, b), 0);
  const length = Math.min(size, Math.max(LEAST_SPAN, most - least + 3));
  return [
    Math.max(0, Math.min(size - length, Math.round((least + most + 1 - length) / 2))),
    length,
  ];
}

/** A pixel per cell, painted once. */
function picture(world) {
  const { width, height, symbols } = world.layout;
  if (!pictureOf.has(world)) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const [brush, looks] = [canvas.getContext("2d"), palette(world)];
    symbols.forEach((symbol, state) => {
      brush.fillStyle = looks.get(symbol).colour;
      brush.fillRect(state % width, Math.floor(state / width), 1, 1);
    });
    pictureOf.set(world, canvas.toDataURL());
  }
  return svg("image", { href: pictureOf.get(world), width, height });
}
