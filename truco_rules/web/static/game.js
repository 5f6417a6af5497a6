// A game in play. The screen is built once, and each state from the server changes only the parts that differ.

import { pictures } from "./cards.js";
import { Controls } from "./controls.js";
import { Felt } from "./felt.js";
import { classes, closeSheet, el, lang, notice, refill, show, word } from "./page.js";
import { awards, gameLinks, history, openGuide, openTalk, signalled } from "./sheets.js";

const HURRY_SECONDS = 8;

const list = (names, type) => new Intl.ListFormat(lang, { type }).format(names);

function scores({ game, seat }) {
  const ours = game.players[seat].side;
  const score = (side) => el("div", { class: classes("score", side === ours ? "ours" : "theirs") },
    el("bdi", { title: game.sides[side].label },
      game.players.length > game.sides.length ? word(side === ours ? "us" : "them") : game.sides[side].label),
    el("strong", {}, game.sides[side].score));
  return [
    score(ours),
    el("div", { class: "facts" }, el("span", {}, word("hand", { n: game.hand })), game.target > 0 && el("span", {}, word("to-target", { n: game.target }))),
    game.sides.length === 2 && score(1 - ours),
  ];
}

function prompt({ game, seat }) {
  if (game.over) {
    if (game.winner === null) return word("stopped");
    return game.winner === game.players[seat].side ? word("you-won") : word("game-to", { side: game.sides[game.winner].label });
  }
  if (game.result) return word("next-hand");
  if (!game.players[seat].to_act) {
    return word("waiting", { names: list(game.players.filter((p) => p.to_act).map((p) => p.name), "disjunction") });
  }
  if (game.claims) return word("your-claim");
  if (game.pending) return word("your-answer");
  return word(game.cards_per_play > 1 ? "pick-cards" : "your-turn", { n: game.cards_per_play });
}

// Nobody is taken off the result by another's tap, unless they keep the rest waiting.
function afterwards({ links, ready, table, seat }, send) {
  const missing = table.seats.filter((taken, other) => !taken.bot && !ready.includes(other)).map((taken) => taken.name);
  return el("div", { class: "afterwards" },
    gameLinks(links, "button"),
    ready.includes(seat)
      ? [el("p", { id: "waiting" }, word("waiting", { names: list(missing, "conjunction") })),
        el("button", { id: "start-anyway", onclick: () => send({ type: "again" }) }, word("start-anyway"))]
      : [ready.length > 0 && el("p", { id: "waiting" }, word("ready", { names: list(ready.map((other) => table.seats[other].name), "conjunction") })),
        el("button", { id: "again", class: "main", onclick: () => send({ type: "ready" }) }, word("again"))]);
}

// Whether the last thing that this seat did was done for it.
const ranOut = (game, seat) => game.log.findLast((entry) => entry.seat === seat)?.timed_out;

export class GameScreen {
  #state;
  #ticking;
  #heard = {};

  constructor(send) {
    this.send = send;
    this.felt = new Felt(pictures, word);
    this.controls = new Controls(send);
    const part = (name, tag = "div", attributes = {}) => (this[name] = el(tag, { class: name, ...attributes }));
    const tool = (id, sign, onclick) => el("button", { id, class: "icon", "aria-label": word(id), title: word(id), onclick }, sign);
    const toggleMenu = () => document.body.classList.toggle("menu-open");
    this.talk = el("button", { id: "talk", onclick: () => openTalk(this.#state, send) }, word("talk"));
    this.node = el("div", { class: "game" },
      el("div", { class: "bar" }, tool("menu", "☰", toggleMenu), part("scores"), tool("guide", "?", () => openGuide(this.#state))),
      el("div", { class: "stage" }, this.felt.node),
      part("own", "section"),
      part("history", "aside"));
    this.own.append(
      el("div", { class: "clock" }, part("timeLeft", "progress", { "aria-hidden": "true" })),
      el("div", { class: "status" },
        part("prompt", "h1", { id: "prompt" }), part("seconds", "span", { id: "seconds", role: "timer" })),
      part("counts", "span"), part("outcome"), this.controls.hand, this.controls.buttons, this.controls.leaving, this.talk);
    document.body.classList.remove("menu-open");
    show(this.node);
  }

  draw(state, arrived) {
    const { game, seat, table, present } = state;
    const isOn = !game.over && !game.result;
    if (game.hand !== this.#state?.game.hand || game.over !== this.#state.game.over) {
      document.body.classList.remove("menu-open");
      if (!document.querySelector("dialog .ranking")) closeSheet();
    }
    this.#state = state;
    this.node.dataset.step = state.step;
    this.own.className = classes("own", game.players[seat].to_act && "to-act", !isOn && "ended", game.over && "over", !game.calls && "silent");
    this.prompt.textContent = prompt(state);
    this.counts.textContent = game.counts.join(" · ");
    this.talk.hidden = !game.remarks.length;
    refill(this.scores, scores(state));
    refill(this.outcome, game.result && awards(game.result), game.over && afterwards(state, this.send));
    refill(this.history, history(state, this.send));
    this.controls.draw(state);
    this.felt.draw(game, {
      seat,
      ownCards: false,
      tags: (other) => [!table.seats[other].bot && !present.includes(other) && word("away"), ranOut(game, other) && word("timed-out")],
      hints: (other) => (isOn ? signalled(state, other) : []),
    });
    this.#runClock(state, arrived);
    this.#announce(state);
  }

  #runClock({ seconds_left: left, table }, arrived) {
    clearInterval(this.#ticking);
    const tick = () => {
      const now = left === null ? null : Math.max(0, left - (performance.now() - arrived) / 1000);
      this.timeLeft.hidden = now === null;
      this.timeLeft.value = now === null ? 0 : now / table.turn_seconds;
      this.seconds.textContent = now === null ? "" : word("seconds", { n: Math.ceil(now) });
      this.own.classList.toggle("hurry", now !== null && now < HURRY_SECONDS);
      if (now === null || !this.node.isConnected) clearInterval(this.#ticking);
    };
    this.#ticking = setInterval(tick, 200);
    tick();
  }

  // Tells what is new, and nothing twice.
  #announce(state) {
    const { game, seat } = state;
    const heard = this.#heard.hand === game.hand ? this.#heard : { entries: 0, remarks: 0 };
    const fresh = game.log.slice(heard.entries);
    const late = this.#heard.hand && fresh.findLast((entry) => entry.timed_out);
    if (late?.seat === seat) notice(word("played-for-you", { action: late.text }), true);
    else if (late && !ranOut(game, seat)) notice(word("played-for-them", { name: game.players[late.seat].name, action: late.text }));
    this.#heard = { hand: game.hand, entries: game.log.length, remarks: game.talk.length };
    const news = [...fresh, ...game.talk.slice(heard.remarks)].map((entry) => `${game.players[entry.seat].name}: ${entry.text}`);
    const reasons = game.result?.awards.map(({ side, points, bet }) => `${side} +${points} ${bet}`) ?? [];
    document.getElementById("spoken").textContent = [...news, ...reasons, prompt(state)].join(". ");
    document.title = `${prompt(state)} · ${state.table.code}`;
  }
}
