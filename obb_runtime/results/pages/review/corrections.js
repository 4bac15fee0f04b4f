// The list of corrections, its draft, and corrections.csv.
import { draftOf } from "#common/keeping";
import { survey } from "#review/survey";

/** @typedef {Record<string, string>} Correction */

const draft = draftOf([survey.name, survey.corrections]);
/** @type {Correction[]} */
export let corrections = draft.read() ?? survey.corrections;

/** A track has one class and one movement, so a later one takes the place of an earlier. */
export function correct(/** @type {Correction} */ change) {
  const isReplaced = (/** @type {Correction} */ other) =>
    change.action !== "add" &&
    ["action", "track", "with"].every((key) => (other[key] ?? "") === (change[key] ?? ""));
  corrections = [...corrections.filter((other) => !isReplaced(other)), change];
  draft.write(corrections);
}

/** @param {Correction} change */
export function withdraw(change) {
  corrections = corrections.filter((other) => other !== change);
  draft.write(corrections);
}

/** @param {number} track */
export function correctionsOf(track) {
  return corrections.filter((one) => [one.track, one.with].includes(`${track}`));
}

/** @param {Correction} one */
export function describe(one) {
  const place = one.line ? `over ${one.line}, ${one.direction}` : `${one.entry} to ${one.exit}`;
  return (
    {
      class: `${one.track} is a ${one.class}`,
      movement: `${one.track} goes ${place}`,
      delete: `${one.track} is deleted`,
      join: `${one.track} and ${one.with} are one`,
    }[one.action] ?? `Added a ${one.class} at ${one.seconds} s, ${place}`
  );
}

/** An apostrophe keeps a spreadsheet from running a name. */
function cell(text = "") {
  return `"${(/^\s*[=+\-@']/.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

export function csvText() {
  const rows = corrections.map((one) =>
    survey.columns.map((column) => cell(column === "survey" ? survey.name : one[column])),
  );
  return [survey.columns, ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}
