// Keeping a person's work: as a draft in the browser, and as a file.
import { element } from "#common/dom";

/** @param {string} name @param {string} text */
export function download(name, text) {
  element("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}

/**
 * A draft belongs to what the page started from, so a page that is written anew starts afresh.
 * @param {unknown} start
 */
export function draftOf(start) {
  let hash = 0;
  for (const letter of JSON.stringify(start)) hash = (31 * hash + letter.charCodeAt(0)) | 0;
  const key = `obb ${location.pathname} ${hash}`;
  return {
    read() {
      try {
        return JSON.parse(localStorage.getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {unknown} work */
    write(work) {
      try {
        localStorage.setItem(key, JSON.stringify(work));
      } catch {
        // Where the browser keeps nothing, it at least asks before the work is lost.
        window.onbeforeunload = (event) => event.preventDefault();
      }
    },
  };
}
