// The record line by line, and the buttons that add to it or change it.

import { classes, el } from "/static/page.js";
import { lineOf, sheet, typed } from "./asking.js";
import { picture, word } from "./server.js";

const linesOf = (text) => (text.trim() ? text.trimEnd().split("\n") : []);

// At a `place`, the line goes before another or replaces it. A null line only deletes.
function withLine(text, line, place) {
  const lines = linesOf(text);
  lines.splice(place ? place.number - 1 : lines.length, place?.replaces ? 1 : 0, ...(line === null ? [] : [line]));
  return `${lines.join("\n")}\n`;
}

export function recordList(desk) {
  const view = desk.isCurrent ? desk.view : null;
  const row = (text, number) => {
    const about = view?.lines[number];
    const rows = view?.ruling.rows.filter(({ kind, line }) => line === number && kind !== "note") ?? [];
    const marked = desk.place?.number === number && (desk.place.replaces ? "replaced" : "preceded");
    return el("li", { class: classes(marked) },
      el("button", { "data-line": number, onclick: () => editLine(desk, number, text, about, rows) },
        el("small", {}, number), el("bdi", {}, text), el("span", { class: "fan" }, about?.cards.map(picture)),
        rows.length > 0 && el("span", { class: "marks" }, rows.map(({ kind, label }) => el("b", { class: kind }, label)))));
  };
  return el("ol", { class: "scroll record" }, linesOf(desk.text).map((text, at) => text.trim() && row(text, at + 1)));
}

async function editLine(desk, number, text, about, rows) {
  const here = { number, replaces: true };
  const rewrite = (line) => desk.rewrite(withLine(desk.text, line, here));
  const changes = {
    move: () => desk.moveTo(here, about.seat),
    ruleset: () => desk.open("rivals"),
    score: desk.view?.pad && (async () => {
      const line = await lineOf(desk.view.pad.score);
      if (line !== null) rewrite(line);
    }),
  };
  const deed = await sheet(word("line", { n: number }), (answer) => {
    const button = (id, work) => work && el("button", { id, onclick: () => answer(work) }, word(id));
    return [
      el("p", { class: "quoted" }, text),
      rows.map((row) => el("p", { class: `reason ${row.kind}` }, row.text)),
      el("div", { class: "choices" },
        button("change", changes[about?.change]),
        button("insert", about?.in_hand && (() => desk.moveTo({ number }))),
        button("delete", () => rewrite(null))),
      typed(word("retype"), { value: text, autocapitalize: "off" }, (line) => answer(() => rewrite(line))),
    ];
  });
  deed?.();
}

export function questionList(desk, questions) {
  const answer = async (move) => {
    const testimony = await lineOf(move, "", desk.view.pad.seen);
    if (testimony !== null) desk.ask("testify", { testimony });
  };
  return questions.map(({ text, answers }) => el("div", { class: "question" },
    el("h2", {}, text),
    el("div", { class: "moves" }, answers.map((move) => el("button", { onclick: () => answer(move) }, move.label)))));
}

export function pad(desk) {
  const { view, place, isCurrent } = desk;
  const bar = place && el("div", { class: "heading" },
    el("h2", {}, word(place.replaces ? "changing" : "inserting", { n: place.number })),
    el("button", { id: "stay", class: "quiet", onclick: () => desk.moveTo(null) }, word("cancel")));
  if (!view?.pad) return el("section", { class: "pad" }, bar);
  const { players, table, due, seen } = view.pad;
  const seat = desk.seat ?? (isCurrent ? due : null);
  const player = players[seat];

  const enter = async (move) => {
    const line = await lineOf(move, move.group === "table" ? "" : player.name, seen);
    if (line !== null) desk.rewrite(withLine(desk.text, line, place), !place);
  };
  const button = (chosen) => (move) => el("button",
    { class: move.drawn ? "bare" : move.group, "data-move": move.id, onclick: () => chosen(move) },
    move.drawn ? picture(move.label) : move.label);
  const likely = (offer) => offer.likely.map((id) => offer.moves.find((move) => move.id === id)).map(button(enter));
  const more = async () => {
    const moves = [...(player?.moves ?? []), ...table.moves];
    const groups = [...new Set(moves.map(({ group }) => group))];
    const move = await sheet(player?.name ?? word("more"), (answer) => groups.map((name) => [
      el("h3", {}, word(`group-${name}`)),
      el("div", { class: "moves" }, moves.filter(({ group }) => group === name).map(button(answer))),
    ]));
    if (move) enter(move);
  };

  // While the ruling is on its way, a tap could go to the player who was due before.
  return el("section", { class: "pad", inert: desk.isWaiting },
    bar,
    el("div", { class: "who", "data-count": players.length }, players.map(({ name, side }, at) => el("button",
      { class: `side-${side}`, "data-seat": at, "aria-pressed": `${at === seat}`, onclick: () => desk.choose(at) },
      el("bdi", {}, name)))),
    el("div", { class: "moves" },
      isCurrent && likely(table),
      player ? isCurrent && likely(player) : el("span", { class: "faint hint" }, word("who")),
      el("button", { id: "more", class: "quiet", onclick: more }, word("more"))));
}
