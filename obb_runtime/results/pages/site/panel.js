// The list of marks, in which they are named, measured and removed.
import { byId, element } from "#common/dom";
import { FEWEST_POINTS } from "#site/ground";
import { remember, state, TOOLS } from "#site/marks";

/** @import {Mark} from "#site/marks" */

/** @param {Mark} mark @param {string} field @param {() => void} typed */
function inputFor(mark, field, typed) {
  const [first, second] = state.units.split(",");
  const label = { first, second, width: "width in metres" }[field] ?? field;
  const input = element("input", { value: mark.typed[field] ?? "", placeholder: label });
  let isBegun = false;
  input.ariaLabel = label;
  input.onfocus = () => {
    isBegun = false;
  };
  input.oninput = () => {
    if (!isBegun) remember();
    isBegun = true;
    mark.typed[field] = input.value;
    typed();
  };
  return input;
}

/** @param {() => void} typed @param {() => void} removed */
export function list(typed, removed) {
  for (const [kind, { fields }] of Object.entries(TOOLS)) {
    const rows = state.marks[kind].map((mark, index) => {
      const onclick = () => {
        remember();
        state.marks[kind].splice(index, 1);
        removed();
      };
      const inputs = fields.map((field) => inputFor(mark, field, typed));
      const cells =
        kind === "control_points" ? [`${index + 1}`, ...inputs, element("output", {})] : inputs;
      return element(
        "div",
        { className: "row" },
        ...cells,
        element("button", { onclick }, "Remove"),
      );
    });
    byId(kind).replaceChildren(...rows);
  }
  byId("units").value = state.units;
  for (const button of document.querySelectorAll("[data-tool]")) {
    button.ariaPressed = `${button.getAttribute("data-tool") === state.tool}`;
  }
  if (state.tool) byId("hint").textContent = TOOLS[state.tool].hint;
}

/** @param {import("#site/ground").Ground | null} ground */
export function showFit(ground) {
  for (const [index, output] of byId("control_points").querySelectorAll("output").entries()) {
    output.value = ground ? `${ground.residuals[index].toFixed(2)} m` : "";
  }
  const isExact = ground?.residuals.length === FEWEST_POINTS;
  const rest = isExact ? "Four points always fit exactly." : "Beside each point is its residual.";
  byId("fit").textContent = ground ? `The grid is ${ground.step} m. ${rest}` : "";
}
