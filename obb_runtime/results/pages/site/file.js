// The marks as site.yaml.
import { NAMED, numberIn, page, state } from "#site/marks";

function scale() {
  const { known_length: lengths, control_points: controls } = state.marks;
  for (const { points, typed } of lengths) {
    return { known_length: { points, metres: numberIn(typed.metres) } };
  }
  if (!controls.length) {
    const { homography, metres_per_pixel, origin_lon_lat, estimate } = page.site;
    return { homography, metres_per_pixel, origin_lon_lat, estimate };
  }
  const [first, second] = state.units.split(",");
  return {
    control_points: controls.map(({ points: [[u, v]], typed }) => ({
      u,
      v,
      [first]: numberIn(typed.first),
      [second]: numberIn(typed.second),
    })),
  };
}

export function siteText() {
  const { format_version, image_size, lens, drifts, recognised, reference } = page.site;
  /** @type {Record<string, any>} */
  const fields = { format_version, image_size, lens, drifts, recognised, ...scale() };
  for (const kind of NAMED) {
    fields[kind] = state.marks[kind].map(({ points, typed }) => ({
      name: typed.name.trim(),
      points,
      width: kind === "lanes" ? numberIn(typed.width) : undefined,
    }));
  }
  fields.reference = reference;
  // JSON is YAML, so no name can change the file's structure.
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) =>
      value[0]?.constructor === Object
        ? `${key}:\n${Array.from(value, (item) => `  - ${JSON.stringify(item)}\n`).join("")}`
        : `${key}: ${JSON.stringify(value)}\n`,
    )
    .join("");
}
