// `site` holds the fields of the site file that the page starts from, and `photo` a JPEG in base64.
const TOOLS = {
  known_length: { least: 2, most: 2, colour: "lime", fields: ["metres"],
    hint: "Click both ends of something long on the road, and type its length." },
  control_points: { least: 1, most: 1, colour: "red", fields: ["first", "second"],
    hint: "Click four or more points on the road, spread wide, and type where each is. " +
      "Seen from above, y points to the left of x." },
  lines: { least: 2, most: 2, colour: "yellow", fields: ["name"], noun: "line",
    hint: "Click both ends. Vehicles that follow the arrow count as forward." },
  arms: { least: 3, colour: "white", fields: ["name"], noun: "arm",
    hint: "Click round one road that meets the junction, over both its directions. Then press Enter." },
  lanes: { least: 2, colour: "deepskyblue", fields: ["name", "width"], noun: "lane",
    hint: "Click along the middle of a lane, the way that traffic should go. Then press Enter." },
};
const byId = id => document.getElementById(id);
const [width, height] = site.image_size, units = () => byId("units").value.split(",");
let tool = null, draft = [];

if (site.control_points?.some(point => "lat" in point)) byId("units").value = "lat,lon";
const marks = {
  known_length: site.known_length ? [site.known_length] : [],
  control_points: (site.control_points ?? []).map(
    point => ({ points: [[point.u, point.v]], first: point[units()[0]], second: point[units()[1]] })),
  lines: site.lines ?? [], arms: site.arms ?? [],
  lanes: (site.lanes ?? []).map(lane => ({ width: 3.5, ...lane })),
};
const hasOwnScale = Boolean(site.homography || site.metres_per_pixel);

function finish() {
  const { least, noun } = TOOLS[tool] ?? {};
  if (!(draft.length >= least)) return;
  const mark = { points: draft };
  if (noun) {
    let number = marks[tool].length + 1;
    while (marks[tool].some(other => other.name === `${noun} ${number}`)) number++;
    mark.name = `${noun} ${number}`;
  }
  if (tool === "lanes") mark.width = 3.5;
  if (tool === "known_length") marks.known_length.length = 0;
  marks[tool].push(mark);
  draft = [];
  list();
  byId(tool).lastChild.querySelector("input").select();
}

function list() {
  for (const [kind, { fields }] of Object.entries(TOOLS)) {
    byId(kind).replaceChildren(...marks[kind].map((mark, index) => {
      const row = Object.assign(document.createElement("div"), { className: "row" });
      if (kind === "control_points") row.append(`${index + 1}`);
      for (const field of fields) {
        const label = { first: units()[0], second: units()[1], width: "width in metres" }[field] ?? field;
        row.append(Object.assign(document.createElement("input"), {
          value: mark[field] ?? "", placeholder: label, title: label,
          oninput: event => { mark[field] = event.target.value; draw(); },
        }));
      }
      row.append(Object.assign(document.createElement("button"), {
        textContent: "Remove", onclick: () => { marks[kind].splice(index, 1); list(); },
      }));
      return row;
    }));
  }
  draw();
}

function draw() {
  const pixel = width / byId("frame").getBoundingClientRect().width;
  const add = (tag, attributes, text = "") => {
    const element = document.createElementNS(byId("frame").namespaceURI, tag);
    for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
    element.textContent = text;
    byId("marks").append(element);
  };
  const stroke = (points, colour, tag = "polyline") =>
    add(tag, { points: points.join(" "), fill: "none", stroke: colour, "stroke-width": 2 });
  const reach = ([x, y], angle, length) =>
    [x + length * pixel * Math.cos(angle), y + length * pixel * Math.sin(angle)];
  const arrowhead = (tip, angle, colour) =>
    stroke([reach(tip, angle + 2.7, 12), tip, reach(tip, angle - 2.7, 12)], colour);

  byId("marks").replaceChildren();
  for (const [kind, { colour }] of Object.entries(TOOLS)) {
    const unfinished = kind === tool && draft.length ? [{ points: draft, name: "" }] : [];
    [...marks[kind], ...unfinished].forEach(({ points, name }, index) => {
      stroke(points, colour, kind === "arms" && points !== draft ? "polygon" : "polyline");
      for (const [cx, cy] of points) add("circle", { cx, cy, r: 3 * pixel, fill: colour });
      const [from, to] = points.slice(-2), angle = to && Math.atan2(to[1] - from[1], to[0] - from[0]);
      if (to && kind === "lanes") arrowhead(to, angle, colour);
      if (to && kind === "lines") {
        const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], across = angle + Math.PI / 2;
        stroke([middle, reach(middle, across, 30)], colour);
        arrowhead(reach(middle, across, 30), across, colour);
      }
      const [x, y] = reach(points[0], -0.8, 8);
      add("text", { x, y, "font-size": 14 * pixel }, name ?? (kind === "control_points" ? index + 1 : ""));
    });
  }
}

function number(text, what) {
  const value = Number(String(text ?? "").trim().replace(",", ".") || NaN);
  if (!Number.isFinite(value)) throw Error(`${what} needs a number.`);
  return value;
}

function scale() {
  const { known_length: [length], control_points: points } = marks;
  if (length && points.length) throw Error("Keep either the known length or the control points.");
  if (length) return { known_length: { points: length.points, metres: number(length.metres, "The length") } };
  if (!points.length && hasOwnScale) {
    const { homography, metres_per_pixel, origin_lon_lat, estimate } = site;
    return { homography, metres_per_pixel, origin_lon_lat, estimate };
  }
  if (!points.length && marks.lines.length + marks.arms.length + marks.lanes.length) return {};
  if (points.length < 4) throw Error("Mark a line, arms, one known length, or four or more control points.");
  return { control_points: points.map(({ points: [[u, v]], first, second }, index) => ({
    u, v, [units()[0]]: number(first, `Point ${index + 1}`), [units()[1]]: number(second, `Point ${index + 1}`),
  })) };
}

function siteText() {
  finish();
  if (marks.arms.length === 1) throw Error("Turns need two arms or more.");
  const fields = { format_version: site.format_version, image_size: site.image_size, lens: site.lens, drifts: site.drifts, ...scale() };
  for (const kind of ["lines", "arms", "lanes"]) {
    const names = marks[kind].map(mark => mark.name.trim());
    if (names.includes("") || new Set(names).size < names.length) throw Error(`The ${kind} need a name each, all different.`);
    fields[kind] = marks[kind].map(({ points, width }, index) =>
      ({ name: names[index], points, width: kind === "lanes" ? number(width, names[index]) : undefined }));
  }
  fields.reference = site.reference;
  // JSON is YAML, so no name can change the file's structure.
  return Object.entries(fields).filter(([, value]) => value != null).map(([key, value]) =>
    value[0]?.constructor === Object
      ? `${key}:\n${value.map(item => `  - ${JSON.stringify(item)}\n`).join("")}`
      : `${key}: ${JSON.stringify(value)}\n`).join("");
}

byId("save").onclick = () => {
  try {
    const href = URL.createObjectURL(new Blob([siteText()], { type: "application/yaml" }));
    Object.assign(document.createElement("a"), { href, download: "site.yaml" }).click();
    byId("fault").textContent = "";
  } catch (fault) {
    byId("fault").textContent = fault.message;
  }
};
byId("frame").onclick = event => {
  if (!tool) return;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(byId("frame").getScreenCTM().inverse());
  draft.push([x, y].map(value => Math.round(10 * value) / 10));
  draft.length === TOOLS[tool].most ? finish() : draw();
};
const buttons = document.querySelectorAll("[data-tool]");
for (const button of buttons) button.onclick = () => {
  finish();
  [tool, draft] = [button.dataset.tool, []];
  for (const other of buttons) other.setAttribute("aria-pressed", other === button);
  byId("hint").textContent = TOOLS[tool].hint;
  button.blur();  // or Enter would press it again
  draw();
};
byId("finish").onclick = finish;
byId("undo").onclick = () => { draft.pop(); draw(); };
byId("units").onchange = list;
byId("zoom").oninput = event => { byId("frame").style.width = `${event.target.value}%`; draw(); };
onkeydown = event => { if (event.key === "Enter") finish(); };
onresize = draw;

byId("frame").setAttribute("viewBox", `0 0 ${width} ${height}`);
const picture = { width, height, preserveAspectRatio: "none", href: `data:image/jpeg;base64,${photo}` };
for (const pair of Object.entries(picture)) byId("photo").setAttribute(...pair);
byId("calibrated").hidden = !hasOwnScale;
list();
