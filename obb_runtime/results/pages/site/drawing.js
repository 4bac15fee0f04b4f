// The marks and the grid on the frame.
import { byId, shape } from "#common/dom";
import { middleOf } from "#site/homography";
import { page, state, TOOLS } from "#site/marks";

/** @import {Point} from "#site/marks" */

const screenPixel = () => page.site.image_size[0] / byId("frame").getBoundingClientRect().width;

/** @param {Point} point @param {number} angle @param {number} pixels on the screen */
function beside([x, y], angle, pixels) {
  const length = pixels * screenPixel();
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

/** @param {Point[]} points @param {string} stroke */
function line(points, stroke, width = 2, tag = "polyline") {
  return shape(tag, { points: points.join(" "), fill: "none", stroke, "stroke-width": width });
}

/** @param {Point} tip @param {number} angle @param {string} colour */
function arrowhead(tip, angle, colour) {
  return line([beside(tip, angle + 2.7, 12), tip, beside(tip, angle - 2.7, 12)], colour);
}

/** @param {string} kind @param {Point[]} points @param {string} colour */
function arrow(kind, points, colour) {
  const [from, to] = points.slice(-2);
  if (kind !== "lines" && kind !== "lanes") return [];
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  if (kind === "lanes") return [arrowhead(to, angle, colour)];
  const [middle, across] = [middleOf(points), angle + Math.PI / 2];
  const tip = beside(middle, across, 30);
  return [line([middle, tip], colour), arrowhead(tip, across, colour)];
}

/** @param {Point} point @param {string} fill */
function dot([cx, cy], fill, more = {}) {
  return shape("circle", { cx, cy, r: 5 * screenPixel(), fill, ...more });
}

/** What can be dragged has a grip: its kind, its number, and perhaps that of its point. */
export function draw(/** @type {import("#site/ground").Ground | null} */ ground) {
  const shapes = (ground?.grid ?? []).map((points) => line(points, "#7fffd4", 0.7));
  for (const [kind, { colour, noun }] of Object.entries(TOOLS)) {
    for (const [index, { points, typed }] of state.marks[kind].entries()) {
      const grip = `${kind} ${index}`;
      const [x, y] =
        kind === "arms" ? beside(middleOf(points), Math.PI, 20) : beside(points[0], -0.8, 10);
      const name = noun ? typed.name : kind === "control_points" ? `${index + 1}` : "";
      shapes.push(
        line(points, colour, 2, kind === "arms" ? "polygon" : "polyline"),
        ...arrow(kind, points, colour),
        shape("text", { x, y, "font-size": 14 * screenPixel(), "data-grip": grip }, name),
        ...points.map((point, number) => dot(point, colour, { "data-grip": `${grip} ${number}` })),
      );
    }
    if (kind === state.tool) {
      shapes.push(line(state.begun, colour), ...state.begun.map((point) => dot(point, colour)));
    }
  }
  byId("marks").replaceChildren(...shapes);
}
