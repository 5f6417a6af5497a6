// The seat's own cards and buttons. Each is one of the legal actions that the server sent.

import { card } from "./cards.js";
import { classes, el, word } from "./page.js";

// What has been chosen but not sent. It outlives other players' actions, but not the cards that it was about.
let choice = {};

const sameCards = (a, b) => a.length === b.length && a.every((name) => b.includes(name));
const isLeaving = (action) => action.kind.startsWith("leave");

// The second half of a double click would land on whatever has taken the button's place.
const once = (work) => (event) => (event.detail > 1 ? event.preventDefault() : work());

export function controls({ game, seat }, send, redraw) {
  const held = game.players[seat].cards;
  const about = `${game.hand} ${held}`;
  const size = game.cards_per_play;
  if (choice.about !== about) choice = { about, picked: held.length === size ? held : [], faceDown: false, amounts: {} };
  const act = (text) => send({ type: "act", text });
  const withCards = game.actions.filter((action) => action.cards.length && !action.cards.includes("?"));
  const mayHide = withCards.some((action) => action.kind === "hide");
  const plays = withCards.filter((action) => action.kind === (mayHide && choice.faceDown ? "hide" : "play"));

  function pick(name) {
    if (size === 1) return act(plays.find((action) => action.cards[0] === name).text);
    const others = choice.picked.filter((other) => other !== name);
    choice.picked = others.length < choice.picked.length ? others : [...others, name].slice(-size);
    redraw();
  }

  const hand = el("div", { class: classes("hand", held.length > 3 && "many") }, held.map((name, place) =>
    el("button", {
      id: `card-${place}`,
      disabled: !plays.some((action) => action.cards.includes(name)),
      "aria-pressed": size > 1 && String(choice.picked.includes(name)),
      onclick: size > 1 ? () => pick(name) : once(() => pick(name)),
    }, card(name, game, mayHide && choice.faceDown))));

  const ready = size > 1 && plays.find((action) => sameCards(action.cards, choice.picked));
  const turnOver = () => {
    choice.faceDown = !choice.faceDown;
    redraw();
  };
  const said = game.actions.filter((action) => !withCards.includes(action));
  const buttons = el("div", { class: "actions" },
    size > 1 && plays.length > 0 && el("button", { id: "play", class: "main", disabled: !ready, onclick: once(() => act(ready.text)) },
      word("play-picked", { cards: ready ? ready.cards.join(" ") : "…" })),
    mayHide && el("button", { id: "face-down", "aria-pressed": String(choice.faceDown), onclick: turnOver }, word("face-down")),
    said.filter((action) => !isLeaving(action)).map((action) => spoken(action, act)));
  return { playing: [hand, buttons], leaving: said.filter(isLeaving).map((action) => spoken(action, act)) };
}

function spoken(action, act) {
  const id = `say-${action.kind}-${action.text.replace(/\s/g, "-")}`;
  const attributes = { id, class: action.kind, "data-kind": action.kind };
  if (!action.amounts) return el("button", { ...attributes, onclick: once(() => act(action.text)) }, action.label);
  const [min, max] = action.amounts;
  const button = el("button", { ...attributes, onclick: once(() => {}) });
  const typed = choice.amounts[id];
  const amount = el("input", {
    id: `${id}-amount`, type: "number", inputmode: "numeric", required: true, min, max,
    value: typed >= min && typed <= max ? typed : min,
    "aria-label": `${word("amount")} (${min}–${max})`, title: `${min}–${max}`,
    oninput: () => {
      choice.amounts[id] = Number(amount.value);
      relabel();
    },
  });
  const filled = (text) => text.replace("{amount}", amount.value ? Number(amount.value) : "…");
  const relabel = () => (button.textContent = filled(action.label));
  relabel();
  const onsubmit = (event) => {
    event.preventDefault();
    act(filled(action.text));
  };
  return el("form", { class: "amount", onsubmit }, button, amount);
}
