// A road user as a card.
import { element } from "#common/dom";
import { correctionsOf, describe } from "#review/corrections";
import { armName, DOUBTS, survey } from "#review/survey";

/** @param {import("#review/survey").User} user */
export function summary({ track, label, turn }) {
  const way = turn ? `, ${armName(turn.entry)} to ${armName(turn.exit)}` : "";
  return `${track}: ${survey.classes[label]}${way}`;
}

/** @param {import("#review/survey").User} user @param {() => void} onclick */
export function card(user, onclick) {
  const lines = [
    ["", summary(user)],
    ["aside", user.time],
    ["doubt", user.marks.filter((mark) => DOUBTS.includes(mark)).join(", ")],
    ["change", correctionsOf(user.track).map(describe).join(". ")],
  ];
  return element(
    "button",
    { className: "card", onclick },
    element("img", user.jpeg ? { src: `data:image/jpeg;base64,${user.jpeg}`, alt: "" } : {}),
    element("span", {}, ...lines.map(([className, text]) => element("span", { className }, text))),
  );
}
