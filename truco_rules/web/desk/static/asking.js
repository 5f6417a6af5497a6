// Sheets that ask for one thing. Each resolves to its answer, or to null if it is closed.

import { classes, el } from "/static/page.js";
import { deck, picture, word } from "./server.js";

const NUMBERS_OFFERED = 63;

export function sheet(title, content) {
  return new Promise((resolve) => {
    const answer = (value) => {
      dialog.remove();
      resolve(value);
    };
    const dialog = el("dialog", { "aria-label": title, onclose: () => answer(null) },
      el("div", { class: "heading" },
        el("h2", { id: "asked" }, title), el("button", { id: "cancel", class: "quiet", onclick: () => answer(null) }, word("cancel"))),
      content(answer));
    dialog.addEventListener("click", ({ target, clientY }) => {
      if (target === dialog && clientY < dialog.getBoundingClientRect().top) answer(null);
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

// With no label, it goes by the title of its sheet.
export function typed(label, attributes, answer) {
  const input = el("input", { autocomplete: "off", "aria-labelledby": !label && "asked", ...attributes });
  const onsubmit = (event) => {
    event.preventDefault();
    answer(input.value.trim());
  };
  return el("form", { class: "typed", onsubmit }, el("label", {}, label, input), el("button", { id: "done" }, word("done")));
}

export function askNumber(title, { low, high, least = 0 }) {
  const offered = high - low < NUMBERS_OFFERED ? Array.from({ length: high - low + 1 }, (_, n) => low + n) : [];
  const field = { type: "number", step: 1, min: least, max: 999999, required: true, autofocus: !offered.length };
  return sheet(title, (answer) => [
    el("div", { class: "numbers" },
      offered.map((n) => el("button", { "data-number": n, onclick: () => answer(`${n}`) }, n))),
    typed(offered.length ? word("other-number") : "", { ...field, inputmode: least < 0 ? null : "numeric" },
      (text) => answer(`${Number(text)}`)),
  ]);
}

function askCards(title, { least, most, unknown, padded }, seen) {
  return sheet(title, (answer) => {
    const chosen = [];
    const finish = () => answer([...chosen, ...Array(padded ? most - chosen.length : 0).fill(unknown)].join(" "));
    const done = el("button", { id: "done", class: "main", disabled: true, onclick: finish }, word("done"));
    const tray = el("div", { class: "chosen" });
    const redraw = () => {
      done.disabled = chosen.length < least;
      tray.replaceChildren(...chosen.map((name, at) => el("button", { class: "bare", onclick: () => drop(at) },
        picture(name === unknown ? "?" : name))));
      for (const [name, button] of exact) button.classList.toggle("picked", chosen.includes(name));
    };
    const drop = (at) => {
      chosen.splice(at, 1);
      redraw();
    };
    const pick = (name) => {
      if (exact.has(name) && chosen.includes(name)) return drop(chosen.indexOf(name));
      chosen.push(name);
      return chosen.length === most ? finish() : redraw();
    };
    const button = (name) => el("button",
      { class: classes("bare", seen.includes(name) && "seen"), "data-pick": name, onclick: () => pick(name) }, picture(name));
    const exact = new Map(deck.ranks.flat().map((name) => [name, button(name)]));
    return [
      el("div", { class: "deck" }, deck.ranks.map((names) => el("div", {}, names.map((name) => exact.get(name))))),
      el("h3", {}, word("suitless")),
      el("div", { class: "suitless" }, deck.suitless.map(button)),
      el("div", { class: "tray" }, tray,
        unknown && el("button", { "data-pick": "?", onclick: () => pick(unknown) }, word("forgotten")),
        least < most && done),
    ];
  });
}

const askChoice = (title, { options }) => sheet(title, (answer) => el("div", { class: "choices" },
  options.map(({ label, text }) => el("button", { onclick: () => answer(text) }, label))));

const askSeveral = (title, { options }) => sheet(title, (answer) => {
  const shown = el("output");
  return [
    el("div", { class: "numbers" },
      options.map((option) => el("button", { "data-number": option, onclick: () => shown.append(` ${option}`) }, option))),
    el("div", { class: "tray" }, shown,
      el("button", { id: "done", class: "main", onclick: () => answer(shown.value) }, word("done"))),
  ];
});

const askText = (title, { before = "" }) => sheet(title, (answer) =>
  typed("", { maxlength: 500, autofocus: true }, (text) => answer(text && before + text)));

const ASKERS = { cards: askCards, number: askNumber, choice: askChoice, several: askSeveral, text: askText };

// The line that a move writes, once its blanks are filled in.
export async function lineOf({ label, parts }, who = "", seen = []) {
  let line = "";
  for (const part of parts) {
    const title = [who, part.title || label.replace("…", "")].filter(Boolean).join(": ");
    const text = typeof part === "string" ? part : await ASKERS[part.ask](title, part, seen);
    if (text === null) return null;
    line += text;
  }
  return line;
}
