// The first screen: a new dispute, and those kept on this phone.

import { el } from "/static/page.js";
import { askNumber } from "./asking.js";
import { allDrafts, create, discard, keep, kept } from "./drafts.js";
import { menu, reporting, request, rulebookCalled, word } from "./server.js";

const LONGEST_GAME = 60;
const labelled = (key, control) => el("label", {}, word(key), control);

function tablesOf({ teams, solo }) {
  const table = (alone) => (n) => ({ n, alone, id: `${n}${alone ? "-solo" : ""}` });
  return [...teams.map(table(false)), ...solo.map(table(true))];
}

export function drawHome() {
  const form = { names: [], score: [], ...kept("new-dispute") };
  const rulebook = rulebookCalled(form.rulebook) ?? menu.rulebooks[0];
  const tables = tablesOf(rulebook);
  const table = tables.find(({ id }) => id === form.table) ?? tables[0];
  const seats = [...Array(table.n).keys()];
  const sides = table.alone ? seats : [0, 1];
  const usualTarget = rulebook.targets?.[table.n];
  const target = usualTarget && (form.target ?? usualTarget);
  const score = sides.map((side) => form.score[side] ?? rulebook.stack ?? 0);
  const hasDuels = rulebook.duels === table.n && !table.alone;

  const save = (changes) => keep("new-dispute", Object.assign(form, changes));
  const redraw = (changes) => {
    const focused = document.activeElement.id;
    save(changes);
    drawHome();
    document.getElementById(focused)?.focus({ preventScroll: true });
  };
  const select = (id, options, chosen, changed) => el("select", { id, onchange: (e) => redraw(changed(e.target.value)) },
    options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)));
  const number = (id, title, value, range, changed) => el("button", {
    id, type: "button", class: "figure",
    onclick: async () => {
      const answer = await askNumber(title(), range);
      if (answer !== null) redraw(changed(Number(answer)));
    },
  }, el("bdi", {}, title()), el("strong", {}, value));

  const nameOf = (seat) => form.names[seat]?.trim() || word("player", { n: seat + 1 });
  const sideOf = (side) => seats.filter((seat) => seat % sides.length === side).map(nameOf).join(" & ");
  const scores = sides.map((side) => number(`score-${side}`, () => sideOf(side), score[side],
    { low: 0, high: target ? target - 1 : Infinity }, (points) => ({ score: Object.assign(score, { [side]: points }) })));
  const nameField = (seat) => el("input", {
    id: `name-${seat}`, class: `side-${seat % sides.length}`, value: form.names[seat], required: true, maxlength: 24,
    placeholder: seat ? word("player", { n: seat + 1 }) : word("first-player"), "aria-label": word("player", { n: seat + 1 }),
    autocomplete: "off", autocapitalize: "words",
    oninput: (event) => {
      save({ names: Object.assign(form.names, { [seat]: event.target.value }) });
      sides.forEach((side) => (scores[side].firstChild.textContent = sideOf(side)));
    },
  });

  const start = reporting(async (event) => {
    event.preventDefault();
    event.submitter.disabled = true;
    const { text } = await request("start", {
      rulebook: rulebook.name, text: seats.map(nameOf).join("\n"), solo: table.alone ? "yes" : "", score: score.join("-"),
      target: target === usualTarget ? "" : target, kind: (hasDuels && form.kind) || "",
    }).finally(() => (event.submitter.disabled = false));
    save({ names: [], score: [], kind: "" });
    location.hash = create(text);
  });

  const sizeOf = ({ n, alone }) => word(alone ? "alone" : "in-teams", { n: alone ? n : n / 2 });
  const kinds = [["", word("forgotten")], ["team", word("move-hand-team")], ["duels", word("move-hand-duels")]];
  document.querySelector("main").replaceChildren(el("div", { class: "scroll home" },
    el("form", { class: "panel", onsubmit: start },
      el("h1", {}, word("new")),
      labelled("rulebook", select("rulebook", menu.rulebooks.map(({ name, title }) => [name, title]), rulebook.name,
        (name) => ({ rulebook: name, target: null, score: [] }))),
      el("div", { class: "pair" },
        labelled("players", select("table", tables.map((one) => [one.id, sizeOf(one)]), table.id, (id) => ({ table: id }))),
        target && number("target", () => word("target"), target, { low: 1, high: LONGEST_GAME, least: 1 },
          (points) => ({ target: points }))),
      el("fieldset", { class: "pair" }, el("legend", {}, word("names")), seats.map(nameField)),
      el("fieldset", { class: "pair" }, el("legend", {}, word(target ? "move-score" : "chips")), scores),
      hasDuels && labelled("kind", select("kind", kinds, form.kind ?? "", (kind) => ({ kind }))),
      el("div", { class: "pair" },
        el("button", { id: "paste", type: "button", onclick: () => (location.hash = `${create("")}/text`) }, word("paste")),
        el("button", { id: "start", class: "main" }, word("start")))),
    draftList(),
    el("a", { href: "/" }, word("to-tables"))));
}

function draftList() {
  const drafts = allDrafts().filter(({ text, past }) => text || past?.length);
  const remove = (id) => {
    if (confirm(word("delete-draft"))) discard(id);
    drawHome();
  };
  return drafts.length > 0 && el("section", { class: "panel drafts" },
    el("h2", {}, word("drafts")),
    drafts.map(({ id, title, at }) => el("div", {},
      el("a", { href: `#${id}` }, el("bdi", {}, title || word("untitled")),
        el("small", {}, new Date(at).toLocaleString(menu.lang, { dateStyle: "short", timeStyle: "short" }))),
      el("button", { class: "quiet", onclick: () => remove(id) }, word("delete")))));
}
