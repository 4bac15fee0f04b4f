// The ground that the control points give: its fit, their residuals and a grid.
import {
  determinant,
  distance,
  fitHomography,
  inverse,
  liesOnALine,
  middleOf,
  project,
} from "#site/homography";
import { numberIn, state } from "#site/marks";

/** @import {Matrix} from "#site/homography" */
/** @typedef {{toGround: Matrix, residuals: number[], step: number, grid: number[][][]}} Ground */

export const FEWEST_POINTS = 4;
const [EQUATOR_RADIUS, ECCENTRICITY_SQUARED] = [6378137, 6.69437999014e-3];
const GRID_LINES = 10; // either side of the middle

/** Metres east and north of the first. @param {number[][]} places latitudes and longitudes */
function inMetres(places) {
  if (places.some(([lat, lon]) => Math.abs(lat) > 90 || Math.abs(lon) > 180)) {
    throw Error("A latitude must be within 90 degrees, and a longitude within 180.");
  }
  const [radian, [lat0, lon0]] = [Math.PI / 180, places[0]];
  const squash = 1 - ECCENTRICITY_SQUARED * Math.sin(lat0 * radian) ** 2;
  const across = (EQUATOR_RADIUS * radian) / Math.sqrt(squash);
  return places.map(([lat, lon]) => [
    (lon - lon0) * across * Math.cos(lat0 * radian),
    ((lat - lat0) * across * (1 - ECCENTRICITY_SQUARED)) / squash,
  ]);
}

/** Null until enough points are typed. Throws what the command would. @returns {Ground | null} */
export function fittedGround() {
  const marks = state.marks.control_points;
  const typed = marks.map(({ typed }) => [numberIn(typed.first), numberIn(typed.second)]);
  if (marks.length < FEWEST_POINTS || typed.flat().some(Number.isNaN)) return null;
  const pixels = marks.map((mark) => mark.points[0]);
  const places = state.units === "x,y" ? typed : inMetres(typed);
  if (liesOnALine(pixels) || liesOnALine(places)) {
    throw Error("The control points lie on a line, or all but one do. Spread them over the road.");
  }
  const toPixels = fitHomography(places, pixels);
  if (places.some((place) => Number.isNaN(project(toPixels, place)[0]))) {
    throw Error("No view of flat ground fits the control points. Are two swapped?");
  }
  if (determinant(toPixels) > 0) {
    throw Error("The ground would be mirrored. Seen from above, y must point to the left of x.");
  }
  const toGround = inverse(toPixels);
  const residuals = pixels.map((pixel, index) => distance(project(toGround, pixel), places[index]));
  return { toGround, residuals, ...gridOver(places, toPixels) };
}

/** @param {number[][]} places @param {Matrix} toPixels */
function gridOver(places, toPixels) {
  const middle = middleOf(places);
  const reach = Math.max(...places.map((place) => distance(place, middle)));
  const step = [1, 2, 5, 10, 20].find((metres) => metres * GRID_LINES > 1.5 * reach) ?? 50;
  const [xs, ys] = middle.map((value) =>
    Array.from(
      { length: 2 * GRID_LINES + 1 },
      (_, index) => step * (Math.round(value / step) + index - GRID_LINES),
    ),
  );
  const lines = [...xs.map((x) => ys.map((y) => [x, y])), ...ys.map((y) => xs.map((x) => [x, y]))];
  const grid = lines.map((line) =>
    line.map((place) => project(toPixels, place)).filter(([x]) => !Number.isNaN(x)),
  );
  return { step, grid };
}
