// Declaring something other than what the table suggests: more of the truth, less of it, or a lie.

import { closeSheet, el, openSheet, word } from "./page.js";

export function claimChooser(claims, act) {
  const declare = (claim) => () => {
    closeSheet();
    act(claim.text);
  };
  const buttons = (truthful) => {
    const listed = claims.filter((claim) => claim.true === truthful);
    return listed.length > 0 && [
      el("h3", {}, word(truthful ? "true-claims" : "false-claims")),
      !truthful && el("p", { class: "faint" }, word("lie-warning")),
      el("div", { class: "choices" }, listed.map((claim) =>
        el("button", { class: truthful ? "claim" : "claim danger", onclick: declare(claim) }, claim.label))),
    ];
  };
  openSheet(word("declare"), buttons(true), buttons(false));
}
