// What is marked, with its history and its draft.
import { pageData } from "#common/dom";
import { draftOf } from "#common/keeping";

/** @typedef {number[]} Point */
/** @typedef {{points: Point[], typed: Record<string, string>}} Mark */
/** @typedef {{least: number, most?: number, colour: string, fields: string[], noun?: string, hint: string}} Tool */
/** @typedef {{marks: Record<string, Mark[]>, units: string, tool: string, begun: Point[]}} State */

/** @type {{site: Record<string, any>, photo: string, aspect: number, proposals: Point[][], coarsestPixel: number, surveyed?: number[][]}} */
export const page = pageData();
export const NAMED = ["lines", "arms", "lanes"];
const LANE_WIDTH = 3.5;

/** @type {Record<string, Tool>} */
export const TOOLS = {
  known_length: {
    least: 2,
    most: 2,
    colour: "lime",
    fields: ["metres"],
    hint: "Click both ends of something long on the road, and type its length.",
  },
  control_points: {
    least: 1,
    most: 1,
    colour: "red",
    fields: ["first", "second"],
    hint: "Click four or more points on the road, spread wide, and type where each is. Seen from above, y points to the left of x.",
  },
  lines: {
    least: 2,
    most: 2,
    colour: "yellow",
    fields: ["name"],
    noun: "line",
    hint: "Click both ends. Vehicles that follow the arrow count as forward.",
  },
  arms: {
    least: 3,
    colour: "white",
    fields: ["name"],
    noun: "arm",
    hint: "Click round one road that meets the junction, over both its directions. Then press Enter.",
  },
  lanes: {
    least: 2,
    colour: "deepskyblue",
    fields: ["name", "width"],
    noun: "lane",
    hint: "Click along the middle of a lane, the way that traffic should go. Then press Enter.",
  },
};

/** @returns {State} */
function fromSite() {
  const { site } = page;
  /** @type {Record<string, number>[]} */
  const controls = site.control_points ?? [];
  const units = controls.some((point) => "lat" in point) ? "lat,lon" : "x,y";
  const [first, second] = units.split(",");
  /** @param {Record<string, any>} entry */
  const asMark = ({ points, name = "", width = LANE_WIDTH, metres = "" }) => ({
    points: structuredClone(points),
    typed: { name, width: `${width}`, metres: `${metres}` },
  });
  const marks = Object.fromEntries(NAMED.map((kind) => [kind, (site[kind] ?? []).map(asMark)]));
  marks.known_length = site.known_length ? [asMark(site.known_length)] : [];
  marks.control_points = controls.map((point) => ({
    points: [[point.u, point.v]],
    typed: { first: `${point[first]}`, second: `${point[second]}` },
  }));
  return { marks, units, tool: "", begun: [] };
}

export const draft = draftOf(page.site);
/** @type {State} */
export const state = { ...(draft.read() ?? fromSite()) };
export const isRestored = JSON.stringify(state.marks) !== JSON.stringify(fromSite().marks);
/** @type {State[]} */
const past = [];

/** Call it before a change that can be undone. */
export function remember() {
  past.push(structuredClone(state));
}

export function undo() {
  Object.assign(state, past.pop());
}

export function discard() {
  remember();
  Object.assign(state, fromSite());
}

/** @param {string} kind @param {Point[]} points */
export function addMark(kind, points) {
  const others = kind === "known_length" ? [] : state.marks[kind];
  let number = others.length + 1;
  const name = () => `${TOOLS[kind].noun} ${number}`;
  while (others.some((other) => other.typed.name === name())) number++;
  state.marks[kind] = [...others, { points, typed: { name: name(), width: `${LANE_WIDTH}` } }];
}

/** Whether there was a shape to finish. */
export function finishShape() {
  if (!state.tool || state.begun.length < TOOLS[state.tool].least) return false;
  addMark(state.tool, state.begun);
  state.begun = [];
  return true;
}

/** A typed number, with either decimal mark, or NaN. @param {string | undefined} text */
export function numberIn(text) {
  const value = Number((text ?? "").trim().replace(",", ".") || Number.NaN);
  return Number.isFinite(value) ? value : Number.NaN;
}
