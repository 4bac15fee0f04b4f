// Clicking, dragging, panning and zooming on the frame.
import { byId } from "#common/dom";
import { page, remember, state } from "#site/marks";

/** A press that moves fewer screen pixels than this is a click. */
const SLACK = 4;

/** @param {MouseEvent} event */
function pixelOf({ clientX, clientY }) {
  const { x, y, width, height } = byId("frame").getBoundingClientRect();
  const shares = [(clientX - x) / width, (clientY - y) / height];
  return shares.map((share, axis) => rounded(share * page.site.image_size[axis]));
}

/** @param {number} value */
const rounded = (value) => Math.round(10 * value) / 10;

/** What a drag from this press does. @param {PointerEvent} press */
function dragging(press) {
  const grip = /** @type {Element} */ (press.target).getAttribute("data-grip");
  if (!grip) {
    const { scrollLeft, scrollTop } = byId("view");
    return (/** @type {PointerEvent} */ { clientX, clientY }) =>
      byId("view").scroll(
        scrollLeft + press.clientX - clientX,
        scrollTop + press.clientY - clientY,
      );
  }
  remember();
  const [kind, index, only] = grip.split(" ");
  const mark = state.marks[kind][Number(index)];
  const [from, points] = [pixelOf(press), mark.points];
  return (/** @type {PointerEvent} */ event) => {
    const to = pixelOf(event);
    mark.points = points.map((point, number) =>
      only && number !== Number(only)
        ? point
        : point.map((value, axis) => rounded(value + to[axis] - from[axis])),
    );
  };
}

/** @param {(pixel: number[]) => void} clicked @param {() => void} changed */
export function followPointer(clicked, changed) {
  const [frame, view, zoom] = ["frame", "view", "zoom"].map(byId);
  frame.onpointerdown = (press) => {
    /** @type {((event: PointerEvent) => void) | undefined} */
    let drag;
    frame.setPointerCapture(press.pointerId);
    frame.onpointermove = (event) => {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK) {
        drag ??= dragging(press);
      }
      if (!drag) return;
      drag(event);
      changed();
    };
    frame.onpointerup = (event) => {
      frame.onpointermove = frame.onpointerup = null;
      if (!drag && !press.button) clicked(pixelOf(event));
    };
  };
  const applyZoom = () => {
    frame.style.width = `${zoom.value}%`;
    changed();
  };
  zoom.oninput = applyZoom;
  frame.onwheel = (event) => {
    event.preventDefault();
    const before = frame.getBoundingClientRect();
    zoom.valueAsNumber *= event.deltaY < 0 ? 1.2 : 1 / 1.2;
    applyZoom();
    const growth = frame.getBoundingClientRect().width / before.width - 1;
    const after = frame.getBoundingClientRect();
    view.scrollBy(
      growth * (event.clientX - before.x) + after.x - before.x,
      growth * (event.clientY - before.y) + after.y - before.y,
    );
  };
}
