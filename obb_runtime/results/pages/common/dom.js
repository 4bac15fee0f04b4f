// Finding and making elements. Text only ever goes in as text.

/** @param {string} id @returns {HTMLInputElement} The type that has all that we ask of any. */
export function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const made = /** @type {HTMLInputElement} */ (document.createElement(tag));
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  made.textContent = text;
  return made;
}

/** @param {Element} target @param {Record<string, string | number>} attributes */
function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, `${value}`);
}

/**
 * Fills an SVG that holds #photo with a JPEG, so that it counts in the frame's pixels.
 * @param {string} id @param {number[]} size @param {string} jpeg in base64
 */
export function showPhoto(id, [width, height], jpeg, pixelAspect = 1) {
  setAttributes(byId(id), { viewBox: `0 0 ${width} ${height}` });
  byId(id).style.aspectRatio = `${(pixelAspect * width) / height}`;
  const href = `data:image/jpeg;base64,${jpeg}`;
  setAttributes(byId("photo"), { width, height, href, preserveAspectRatio: "none" });
}

export function pageData() {
  return JSON.parse(byId("data").textContent);
}
