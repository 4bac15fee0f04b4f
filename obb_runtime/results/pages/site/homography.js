// Plane geometry: projective maps as arrays of three rows.

/** @import {Point} from "#site/marks" */
/** @typedef {number[][]} Matrix */

/** Points count as a line when they spread across it by less than this share of their length. */
const THINNEST_SPREAD = 0.01;

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
/** @param {Matrix} a @param {Matrix} b */
const product = (a, b) => a.map((row) => b.map((_, column) => dot(row, columnOf(b, column))));
/** @param {number[][]} rows @param {number} index */
const columnOf = (rows, index) => rows.map((row) => row[index]);
/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point[]} points */
export function middleOf(points) {
  return [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
}

/** NaN behind the camera. @param {Matrix} matrix @param {Point} point */
export function project(matrix, [x, y]) {
  const [u, v, w] = matrix.map((row) => dot(row, [x, y, 1]));
  return w > 0 ? [u / w, v / w] : [Number.NaN, Number.NaN];
}

/** @param {Matrix} m @param {number} r @param {number} c */
function cofactor(m, r, c) {
  const [r1, r2, c1, c2] = [r + 1, r + 2, c + 1, c + 2].map((index) => index % 3);
  return m[r1][c1] * m[r2][c2] - m[r1][c2] * m[r2][c1];
}

/** @param {Matrix} m */
export function determinant(m) {
  return m[0].reduce((sum, value, column) => sum + value * cofactor(m, 0, column), 0);
}

/** @param {Matrix} m */
export function inverse(m) {
  return m.map((row, r) => row.map((_, c) => cofactor(m, c, r) / determinant(m)));
}

/** The map that brings points to the origin and to a size of about 1. @param {Point[]} points */
function normaliser(points) {
  const [x, y] = middleOf(points);
  const scale = 1 / Math.max(...points.map((point) => distance(point, [x, y])));
  return [
    [scale, 0, -scale * x],
    [0, scale, -scale * y],
    [0, 0, 1],
  ];
}

/** Each row ends with its wanted value. @param {number[][]} rows */
function leastSquares(rows) {
  const columns = rows[0].map((_, index) => columnOf(rows, index));
  let system = columns.slice(0, -1).map((own) => columns.map((other) => dot(own, other)));
  for (const index of system.keys()) {
    const pivot = system[index].map((value) => value / system[index][index]);
    system = system.map((row, r) =>
      r === index ? pivot : row.map((value, c) => value - row[index] * pivot[c]),
    );
  }
  return columnOf(system, system.length);
}

/** With the least squared error among the targets, as the command fits it. */
export function fitHomography(/** @type {Point[]} */ sources, /** @type {Point[]} */ targets) {
  const [from, to] = [sources, targets].map(normaliser);
  let h = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let round = 0; round < 6; round++) {
    const rows = sources.flatMap((source, index) => {
      const [x, y] = project(from, source);
      const [u, v] = project(to, targets[index]);
      const depth = h[6] * x + h[7] * y + 1;
      return [
        [x, y, 1, 0, 0, 0, -u * x, -u * y, u],
        [0, 0, 0, x, y, 1, -v * x, -v * y, v],
      ].map((row) => row.map((value) => value / depth));
    });
    h = leastSquares(rows);
  }
  return product(inverse(to), product([h.slice(0, 3), h.slice(3, 6), [h[6], h[7], 1]], from));
}

/** Whether leaving out some one point leaves a line. @param {Point[]} all */
export function liesOnALine(all) {
  const points = [...new Map(all.map((point) => [`${point}`, point])).values()];
  return points.some((_, index) => {
    const rest = points.toSpliced(index, 1);
    const [x, y] = middleOf(rest).map((middle, axis) => rest.map((point) => point[axis] - middle));
    const [sum, gap] = [dot(x, x) + dot(y, y), Math.hypot(dot(x, x) - dot(y, y), 2 * dot(x, y))];
    return rest.length < 3 || sum - gap <= THINNEST_SPREAD ** 2 * (sum + gap);
  });
}

/** Whether an outline crosses itself, or has no area. @param {Point[]} points */
export function isTangled(points) {
  /** @param {Point} a @param {Point} b @param {Point} c */
  const side = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  const edges = points.map((point, index) => [point, points[(index + 1) % points.length]]);
  const crosses = edges.some(([a, b]) =>
    edges.some(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0),
  );
  return crosses || edges.every(([a, b]) => !side(a, b, points[0]));
}
