// The survey's road users, and which of them a link asks for.
import { pageData } from "#common/dom";

/** @typedef {{entry: number | null, exit: number | null, interval: number}} Turn */
/** @typedef {{line: number, direction: string, interval: number, seconds: number}} Crossing */
/**
 * @typedef {{track: number, label: number, seconds: number, time: string, turn: Turn | null,
 *   crossings: Crossing[], conflicts: string[], marks: string[], way: number[], jpeg: string}} User
 */
/**
 * @type {{name: string, size: number[], aspect: number, photo: string, video: string | null,
 *   duration: number, tracks: number, classes: string[], onFoot: number[], arms: string[],
 *   lines: string[], columns: string[], corrections: Record<string, string>[], users: User[]}}
 */
export const survey = pageData();

/** The worst first. */
export const DOUBTS = ["incomplete", "inferred", "joined", "brief", "standing"];

/** @param {User} user */
function rank(user) {
  const index = DOUBTS.findIndex((doubt) => user.marks.includes(doubt));
  return index < 0 ? DOUBTS.length : index;
}

/** Whether a turn or a crossing has all that the query names. */
function fits(/** @type {Record<string, any>} */ event, /** @type {URLSearchParams} */ query) {
  return Object.keys(event).every(
    (key) => !query.has(key) || query.get(key) === `${event[key] ?? "none"}`,
  );
}

/** @param {User} user @param {string} mark */
function is(user, mark) {
  if (mark === "doubtful") return rank(user) < DOUBTS.length;
  if (mark === "whole") return Boolean(user.turn) && rank(user) > DOUBTS.indexOf("inferred");
  return user.marks.includes(mark);
}

/** @param {User} user @param {URLSearchParams} query @returns {number[]} */
function momentsOf(user, query) {
  /** @type {Record<string, (value: string) => boolean>} */
  const tests = {
    label: (value) => value === `${user.label}`,
    track: (value) => value.split(",").includes(`${user.track}`),
    only: () => !survey.onFoot.includes(user.label),
    is: (value) => is(user, value),
    conflict: (value) => user.conflicts.includes(value),
    entry: () => Boolean(user.turn && fits(user.turn, query)),
  };
  if (!query.entries().every(([key, value]) => !Object.hasOwn(tests, key) || tests[key](value))) {
    return [];
  }
  if (!query.has("line")) return [Number(query.get("at") ?? user.seconds)];
  return user.crossings.filter((one) => fits(one, query)).map((one) => one.seconds);
}

/** One for each time that it was counted, with doubtful ones first. @param {URLSearchParams} query */
export function matching(query) {
  return survey.users
    .flatMap((user) => momentsOf(user, query).map((seconds) => ({ user, seconds })))
    .sort((a, b) => rank(a.user) - rank(b.user) || a.seconds - b.seconds);
}

/** @param {number | string | null} arm */
export const armName = (arm) => survey.arms[Number(arm ?? "none")] ?? "unknown";

/** @param {URLSearchParams} query */
export function inWords(query) {
  /** @param {string} key @param {string} value */
  const word = (key, value) =>
    ({
      entry: `from ${armName(value)}`,
      exit: `to ${armName(value)}`,
      line: `over ${survey.lines[Number(value)]}`,
      label: survey.classes[Number(value)],
      direction: value,
      is: value,
      interval: "in one interval",
      conflict: "in conflicts",
    })[key];
  const parts = Array.from(query, ([key, value]) => word(key, value));
  return parts.filter(Boolean).join(", ");
}
