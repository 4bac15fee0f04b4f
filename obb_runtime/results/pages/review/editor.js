// The chosen road user's way and moment, and the fields that correct it or add another.
import { byId, shape, showPhoto } from "#common/dom";
import { summary } from "#review/cards";
import { correctionsOf } from "#review/corrections";
import { survey } from "#review/survey";

/** @import {User} from "#review/survey" */
/** @import {Correction} from "#review/corrections" */

const LEAD_SECONDS = 2;
const MOST_OTHERS = 30;
const video = /** @type {HTMLVideoElement} */ (document.getElementById("video"));

/** @param {string} id @param {string[][]} options each a text and a value */
function fill(id, options) {
  byId(id).replaceChildren(...options.map(([text, value = text]) => new Option(text, value)));
}

/** @param {User | undefined} user @param {string} stroke */
function wayOf(user, stroke) {
  if (!user?.way.length) return [];
  const [cx, cy] = user.way.slice(-2);
  return [
    shape("polyline", { points: user.way.join(" "), fill: "none", stroke, "stroke-width": 3 }),
    shape("circle", { cx, cy, r: survey.size[0] / 80, fill: stroke }),
  ];
}

/** @param {User} user @param {number} seconds @param {(change: Correction) => void} correct */
export function show(user, seconds, correct) {
  const track = `${user.track}`;
  const said = Object.assign({}, ...correctionsOf(user.track));
  [byId("chosen").hidden, byId("prompt").hidden] = [false, true];
  byId("name").textContent = summary(user);
  video.currentTime = Math.max(seconds - LEAD_SECONDS, 0);
  video.preload = "auto";
  byId("new-seconds").value = `${seconds}`;

  const others = survey.users
    .filter((other) => other !== user && other.track < survey.tracks)
    .sort((a, b) => Math.abs(a.seconds - seconds) - Math.abs(b.seconds - seconds))
    .slice(0, MOST_OTHERS);
  const options = others.map((other) => [summary(other), `${other.track}`]);
  fill("with", [["The same as…", ""], ...options]);
  const drawWays = () => {
    const other = others.find((one) => `${one.track}` === byId("with").value);
    byId("ways").replaceChildren(...wayOf(other, "deepskyblue"), ...wayOf(user, "yellow"));
  };
  drawWays();

  byId("class").value = said.class || survey.classes[user.label];
  for (const end of /** @type {const} */ (["entry", "exit"])) {
    byId(end).value = said[end] || (survey.arms[user.turn?.[end] ?? -1] ?? "");
    byId(end).onchange = () => {
      const [entry, exit] = [byId("entry").value, byId("exit").value];
      if (entry && exit) correct({ action: "movement", track, entry, exit });
    };
  }
  byId("class").onchange = () => correct({ action: "class", track, class: byId("class").value });
  byId("movement").hidden = !arms.length || survey.onFoot.includes(user.label);
  byId("with").onchange = drawWays;
  byId("delete").onclick = () => correct({ action: "delete", track });
  byId("join").onclick = () => {
    if (byId("with").value) correct({ action: "join", track, with: byId("with").value });
  };
  // One that a person added is changed by withdrawing it from the list.
  for (const id of ["class", "entry", "exit", "join", "delete"]) {
    byId(id).disabled = user.track >= survey.tracks;
  }
}

/** @returns {Correction} */
export function added() {
  const seconds = byId("new-seconds").valueAsNumber;
  if (!byId("new-place").value) throw Error("The site has no arms or lines to count it at.");
  if (!(seconds >= 0 && seconds <= survey.duration)) {
    throw Error(`Give its time in the video, from 0 to ${Math.floor(survey.duration)} s.`);
  }
  const place = JSON.parse(byId("new-place").value);
  if (place.entry && survey.onFoot.includes(classes.indexOf(byId("new-class").value))) {
    throw Error("Pedestrians are counted only at lines.");
  }
  return { action: "add", class: byId("new-class").value, seconds: `${seconds}`, ...place };
}

const { classes, arms, lines } = survey;
const asOptions = (/** @type {string[]} */ names) => names.map((name) => [name]);
for (const id of ["class", "new-class"]) fill(id, asOptions(classes));
for (const id of ["entry", "exit"]) fill(id, [["unknown", ""], ...asOptions(arms)]);
fill("new-place", [
  ...arms.flatMap((entry) =>
    arms.map((exit) => [`${entry} to ${exit}`, JSON.stringify({ entry, exit })]),
  ),
  ...lines.flatMap((line) =>
    ["forward", "backward"].map((direction) => [
      `over ${line}, ${direction}`,
      JSON.stringify({ line, direction }),
    ]),
  ),
]);
showPhoto("map", survey.size, survey.photo, survey.aspect);
video.hidden = !survey.video;
if (survey.video) video.src = survey.video;
