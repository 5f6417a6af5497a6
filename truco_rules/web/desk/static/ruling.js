// A ruling's reasons, and the same hand under the other rulebooks.

import { el } from "/static/page.js";
import { rulebookCalled, word } from "./server.js";

const STANDINGS = ["other", "own", "same", "unfit"];

export const reasons = ({ rows, basis }) => [
  rows.map(({ kind, label, text }) => el("div", { class: `reason ${kind}` }, el("h3", {}, label), el("p", {}, text))),
  el("p", { class: "faint" }, basis),
];

export function rivalList(rivals, adopt) {
  const hasOwn = rivals.some(({ stands }) => stands === "own");
  const rival = ({ name, stands, ruling }) => el("details", { class: `rival ${ruling.status}`, "data-rulebook": name },
    el("summary", {}, el("b", {}, rulebookCalled(name)?.title ?? name),
      stands !== "unfit" && el("span", {}, ruling.headline),
      stands === "other" && el("small", {}, ruling.summary)),
    reasons(ruling),
    stands !== "own" && el("button", { class: "main", onclick: () => adopt(name) }, word("adopt")));
  return STANDINGS.map((standing) => {
    const alike = rivals.filter(({ stands }) => stands === standing);
    const heading = word(standing === "other" && !hasOwn ? "stands-any" : `stands-${standing}`);
    return alike.length > 0 && [el("h2", {}, heading), alike.map(rival)];
  });
}
