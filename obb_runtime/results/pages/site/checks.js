// What the command would refuse, said at once.
import { FEWEST_POINTS, fittedGround } from "#site/ground";
import { distance, isTangled, project } from "#site/homography";
import { NAMED, numberIn, page, state } from "#site/marks";

/** @import {Mark, Point} from "#site/marks" */
/** @import {Matrix} from "#site/homography" */

export const hasOwnScale = Boolean(page.site.homography || page.site.metres_per_pixel);

/** Throws for what is wrong with the marks that there are. */
export function refuseWrong() {
  const { known_length: lengths, control_points: controls } = state.marks;
  if (lengths.length && controls.length) {
    throw Error("Keep either the known length or the control points.");
  }
  for (const { points, typed } of lengths) {
    if (numberIn(typed.metres) <= 0 || !distance(points[0], points[1])) {
      throw Error("The known length must be above 0.");
    }
  }
  const own = lengths.length || controls.length ? null : page.site.homography;
  const toGround = fittedGround()?.toGround ?? own ?? page.surveyed;
  for (const kind of NAMED) {
    const names = state.marks[kind].map((mark) => mark.typed.name.trim());
    if (names.includes("") || new Set(names).size < names.length) {
      throw Error(`The ${kind} need a name each, all different.`);
    }
    for (const mark of state.marks[kind]) {
      const fault = faultOf(kind, mark, toGround);
      if (fault) throw Error(`"${mark.typed.name}" ${fault}.`);
    }
  }
}

/** Throws for what is still missing. */
export function refuseUnfinished() {
  const { known_length: lengths, control_points: controls, arms } = state.marks;
  const numbers = [
    ...lengths.map(({ typed }) => ["The known length", typed.metres]),
    ...controls.flatMap(({ typed }, index) =>
      [typed.first, typed.second].map((text) => [`Point ${index + 1}`, text]),
    ),
  ];
  for (const [name, text] of numbers) {
    if (Number.isNaN(numberIn(text))) throw Error(`${name} needs a number.`);
  }
  if (arms.length === 1) throw Error("Turns need two arms or more.");
  const isEmpty = !hasOwnScale && Object.values(state.marks).every((marks) => !marks.length);
  if (isEmpty || (controls.length && controls.length < FEWEST_POINTS)) {
    throw Error("Mark a line, arms, one known length, or four or more control points.");
  }
}

/** @param {string} kind @param {Mark} mark @param {Matrix | undefined} toGround */
function faultOf(kind, { points, typed }, toGround) {
  if (points.every((point) => !distance(point, points[0]))) return "has no length";
  if (kind === "lanes" && !(numberIn(typed.width) > 0)) return "needs a width above 0";
  if (kind === "arms" && isTangled(points)) return "crosses itself, or has no area";
  if (!toGround) return "";
  const onGround = points.filter((point) => isOnGround(point, toGround));
  // Under a survey's camera, far points are brought nearer.
  const needed = toGround === page.surveyed ? 1 : points.length;
  return onGround.length < needed ? "reaches the horizon" : "";
}

/** @param {Point} point @param {Matrix} toGround */
function isOnGround([x, y], toGround) {
  const here = project(toGround, [x, y]);
  const beside = [project(toGround, [x + 1, y]), project(toGround, [x, y + 1])];
  return beside.every((place) => distance(place, here) < page.coarsestPixel);
}
