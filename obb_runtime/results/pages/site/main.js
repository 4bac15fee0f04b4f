// The site page: what each button does.
import { byId, showPhoto } from "#common/dom";
import { download } from "#common/keeping";
import { hasOwnScale, refuseUnfinished, refuseWrong } from "#site/checks";
import { draw } from "#site/drawing";
import { siteText } from "#site/file";
import { fittedGround } from "#site/ground";
import * as marks from "#site/marks";
import { list, showFit } from "#site/panel";
import { followPointer } from "#site/pointer";

const { page, state } = marks;

/** @param {() => void} step */
function showingFault(step) {
  try {
    step();
    byId("fault").textContent = "";
  } catch (fault) {
    byId("fault").textContent = /** @type {Error} */ (fault).message;
  }
}

function redraw() {
  /** @type {import("#site/ground").Ground | null} */
  let ground = null;
  showingFault(() => {
    ground = fittedGround();
    refuseWrong();
  });
  draw(ground);
  showFit(ground);
  marks.draft.write(state);
}

function refresh() {
  list(redraw, refresh);
  redraw();
}

function finish() {
  const isFinished = marks.finishShape();
  refresh();
  if (isFinished) byId(state.tool).lastElementChild?.querySelector("input")?.select();
}

/** @param {string} id @param {() => void} change */
function onPress(id, change) {
  byId(id).onclick = () => {
    change();
    refresh();
    byId(id).blur(); // or Enter would press it again
  };
}

followPointer((pixel) => {
  if (!state.tool) return;
  marks.remember();
  state.begun.push(pixel);
  if (state.begun.length === marks.TOOLS[state.tool].most) finish();
  else redraw();
}, redraw);

for (const button of document.querySelectorAll("button[data-tool]")) {
  const tool = button.getAttribute("data-tool") ?? "";
  button.id = `add-${tool}`;
  onPress(button.id, () => {
    marks.finishShape();
    Object.assign(state, { tool, begun: [] });
  });
}
onPress("undo", marks.undo);
onPress("discard", () => {
  marks.discard();
  byId("restored").hidden = true;
});
onPress("propose", () => {
  marks.remember();
  state.marks.arms = [];
  for (const outline of page.proposals) marks.addMark("arms", outline);
});
byId("finish").onclick = finish;
byId("units").onchange = () => {
  state.units = byId("units").value;
  refresh();
};
byId("save").onclick = () => {
  finish();
  showingFault(() => {
    refuseWrong();
    refuseUnfinished();
    download("site.yaml", siteText());
  });
};
window.onkeydown = (event) => {
  if (event.key === "Enter" && state.begun.length) finish();
  const isTyping = event.target instanceof HTMLInputElement;
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping) byId("undo").click();
};
window.onresize = redraw;

showPhoto("frame", page.site.image_size, page.photo, page.aspect);
byId("calibrated").hidden = !hasOwnScale;
byId("restored").hidden = !marks.isRestored;
byId("propose").hidden = !page.proposals.length;
refresh();
