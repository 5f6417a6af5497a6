// The seat's own cards and buttons. Each is one of the legal actions that the server sent.

import { card } from "./cards.js";
import { claimChooser } from "./declaring.js";
import { confirmFirst, el, refill, word } from "./page.js";

// A button that has just taken another's place waits this long, since a finger may be on its way to the old one.
const SETTLING_MS = 700;
const CARDS_IN_A_ROW = 7;

const sameCards = (a, b) => a.length === b.length && a.every((name) => b.includes(name));
const isLeaving = (action) => action.kind.startsWith("leave");
const idOf = (action) => `say-${action.kind}-${action.text.replace(/[\s{}]+/g, "-")}`;

// The second half of a double click would land on whatever has taken the button's place.
const once = (work) => (event) => (event.detail > 1 ? event.preventDefault() : work());

// It is made once and only told the new range, so that nobody's move disturbs a number that is being typed.
function amountChooser(first, act, close) {
  let action = first;
  const input = el("input", { id: "amount", type: "number", inputmode: "numeric", required: true, value: first.amounts[0], oninput: () => relabel() });
  const submit = el("button", { id: "bet", class: "main", onclick: once(() => {}) });
  const filled = (text) => text.replace("{amount}", input.value ? Number(input.value) : "…");
  const relabel = () => (submit.textContent = filled(action.label));
  const setter = (id, label, amount, name) => el("button", {
    id, type: "button", "aria-label": name,
    onclick: () => {
      input.value = Math.max(input.min, Math.min(input.max, amount(Number(input.value))));
      relabel();
    },
  }, label);
  const step = first.all_in ? 5 : 1;
  const onsubmit = (event) => {
    event.preventDefault();
    act(filled(action.text));
    close();
  };
  const node = el("form", { class: "amount", onsubmit },
    el("div", { class: "row" },
      setter("less", "−", (n) => n - step, word("less")), input, setter("more", "+", (n) => n + step, word("more")),
      first.all_in && setter("all-in", word("all-in"), () => Infinity)),
    el("div", { class: "row" }, el("button", { id: "back", type: "button", onclick: close }, word("back")), submit));
  function update(offered) {
    action = offered ?? action;
    [input.min, input.max] = action.amounts;
    input.setAttribute("aria-label", `${word("amount")} (${input.min}–${input.max})`);
    submit.disabled = !offered;
    relabel();
  }
  return { id: idOf(first), node, update };
}

export class Controls {
  #state;
  #choice = {}; // chosen but not sent. It outlives other players' actions, but not the cards that it was about
  #chooser = null;

  constructor(send) {
    this.act = (text) => send({ type: "act", text });
    this.hand = el("div", { class: "hand" });
    this.buttons = el("div", { class: "actions" });
    this.leaving = el("div", { class: "leaving" });
  }

  draw(state) {
    const before = this.#places();
    const isNewHand = this.#state?.game.hand !== state.game.hand;
    this.#state = state;
    if (isNewHand) this.#chooser = null;
    this.hand.classList.toggle("dealt", isNewHand || (this.hand.classList.contains("dealt") && !state.game.log.length));
    this.#redraw();
    for (const { button, box } of this.#places()) {
      if (!before.some((old) => overlap(old.box, box) && (old.button.id !== button.id || (old.button.inert && old.button !== button)))) continue;
      button.inert = true;
      setTimeout(() => (button.inert = false), SETTLING_MS);
    }
  }

  #places() {
    return [...this.buttons.querySelectorAll("button")].map((button) => ({ button, box: button.getBoundingClientRect() }));
  }

  #redraw() {
    const { game, seat } = this.#state;
    const held = game.players[seat].cards;
    const size = game.cards_per_play;
    const about = `${game.hand} ${held}`;
    if (this.#choice.about !== about) this.#choice = { about, picked: held.length === size ? held : [], faceDown: false };
    const choice = this.#choice;
    const withCards = game.actions.filter((action) => action.cards.length && !action.cards.includes("?"));
    const mayHide = withCards.some((action) => action.kind === "hide");
    const plays = withCards.filter((action) => action.kind === (mayHide && choice.faceDown ? "hide" : "play"));
    const changing = (change) => () => {
      change();
      this.#redraw();
    };
    const toggle = (name) => changing(() => {
      const others = this.#choice.picked.filter((other) => other !== name);
      this.#choice.picked = others.length < this.#choice.picked.length ? others : [...others, name].slice(-size);
    });
    const playOf = (cards) => plays.find((action) => sameCards(action.cards, cards));

    this.hand.classList.toggle("many", game.trick_count * size > 3);
    this.hand.classList.toggle("two-rows", game.trick_count * size > CARDS_IN_A_ROW);
    this.hand.style.setProperty("--in-row", held.length > CARDS_IN_A_ROW ? Math.ceil(held.length / 2) : CARDS_IN_A_ROW);
    this.hand.classList.toggle("to-play", plays.length > 0);
    refill(this.hand, held.map((name, place) => el("button", {
      id: `card-${place}`,
      disabled: !plays.some((action) => action.cards.includes(name)),
      "aria-pressed": size > 1 && String(choice.picked.includes(name)),
      onclick: size > 1 ? toggle(name) : once(() => this.act(playOf([name]).text)),
    }, card(name, game.trumps, mayHide && choice.faceDown))));

    const said = game.actions.filter((action) => !withCards.includes(action));
    refill(this.leaving, said.filter(isLeaving).map((action) => el("button", {
      id: idOf(action), class: "leave", onclick: () => confirmFirst(word("confirm-leave"), action.label, () => this.act(action.text)),
    }, action.label)));

    const offered = said.find((action) => action.amounts && idOf(action) === this.#chooser?.id);
    // With nothing else to press, a half-typed amount waits for its chance to come back.
    if (this.#chooser && !offered && game.players[seat].to_act) this.#chooser = null;
    if (this.#chooser) {
      this.#chooser.update(offered);
      if (!this.#chooser.node.isConnected) this.buttons.replaceChildren(this.#chooser.node);
      this.buttons.look = null;
      return;
    }
    const ready = size > 1 && playOf(choice.picked);
    const spoken = (answers) => said.filter((action) => !isLeaving(action) && action.answer === answers).map((action) => this.#spoken(action));
    // Calls that open and answers have a row each, so that a raise never comes up where the first call was.
    refill(this.buttons,
      el("div", { class: "row" },
        size > 1 && plays.length > 0 && el("button", { id: "play", class: "main", disabled: !ready, onclick: once(() => this.act(ready.text)) },
          word("play-picked", { cards: ready ? ready.cards.join(" ") : "…" })),
        mayHide && el("button", {
          id: "face-down", "aria-pressed": String(choice.faceDown), onclick: changing(() => (this.#choice.faceDown = !this.#choice.faceDown)),
        }, word("face-down")),
        spoken(true)),
      el("div", { class: "row" }, spoken(false),
        game.claims && el("button", { id: "other-claim", onclick: () => claimChooser(this.#state.game.claims, this.act) }, word("other-claim"))));
  }

  #spoken(action) {
    const choose = () => {
      const close = () => {
        this.#chooser = null;
        this.#redraw();
      };
      const latest = this.#state.game.actions.find((other) => idOf(other) === idOf(action));
      this.#chooser = amountChooser(latest, this.act, close);
      this.#redraw();
    };
    return el("button", {
      id: idOf(action), class: action.kind, "data-kind": action.kind,
      onclick: once(action.amounts ? choose : () => this.act(action.text)),
    }, action.label.replace("{amount}", "…"));
  }
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
