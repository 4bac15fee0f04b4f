// The review page: what each button does.
import { byId, element } from "#common/dom";
import { download } from "#common/keeping";
import { card } from "#review/cards";
import { correct, corrections, csvText, describe, withdraw } from "#review/corrections";
import { added, show } from "#review/editor";
import { inWords, matching } from "#review/survey";

const AT_ONCE = 60;
/** @type {ReturnType<typeof matching>} */
let found = [];
let [shown, chosen] = [AT_ONCE, -1];

/** @param {import("#review/corrections").Correction} change */
function apply(change) {
  correct(change);
  refresh();
}

function refresh() {
  const cards = found.slice(0, shown).map(({ user, seconds }, index) => {
    const made = card(user, () => {
      chosen = index;
      show(user, seconds, apply);
      refresh();
    });
    made.ariaPressed = `${index === chosen}`;
    return made;
  });
  byId("cards").replaceChildren(...cards);
  byId("more").hidden = shown >= found.length;
  const rows = corrections.map((change) => {
    const onclick = () => {
      withdraw(change);
      refresh();
    };
    const text = element("span", { className: "wide" }, describe(change));
    return element("div", { className: "row" }, text, element("button", { onclick }, "Withdraw"));
  });
  byId("corrections").replaceChildren(...rows);
  byId("fault").textContent = "";
}

function follow() {
  const query = new URLSearchParams(location.hash.slice(1));
  [found, shown, chosen] = [matching(query), AT_ONCE, -1];
  byId("total").textContent = `${found.length}`;
  byId("filters").textContent = inWords(query);
  refresh();
}

byId("more").onclick = () => {
  shown += AT_ONCE;
  refresh();
};
byId("add").onclick = () => {
  try {
    apply(added());
  } catch (fault) {
    byId("fault").textContent = /** @type {Error} */ (fault).message;
  }
};
byId("save").onclick = () => download("corrections.csv", csvText());
window.onhashchange = follow;
follow();
