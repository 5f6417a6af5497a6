// A game in play, drawn afresh from each state that the server sends.

import { card } from "./cards.js";
import { controls } from "./controls.js";
import { classes, el, lang, show, word } from "./page.js";

const HURRY_SECONDS = 8;
let ticking;
let heard = { hand: 0, entries: 0 };

const list = (names, type) => new Intl.ListFormat(lang, { type }).format(names);
const tag = (key, kind) => el("span", { class: classes("tag", kind) }, word(key));
const signed = (points) => (points > 0 ? `+${points}` : `−${-points}`);
const isCard = (entry) => entry.kind === "play" || entry.kind === "hide";

function scores({ game, seat }) {
  return el("div", { class: "scores" }, game.sides.map(({ label, score }, side) =>
    el("div", { class: classes("score", side === game.players[seat].side && "ours") },
      el("bdi", {}, label), el("strong", {}, score))));
}

// What the player has said since the last card, or on the way to the end of the hand.
function bubble(game, seat) {
  const since = game.log.slice(game.log.findLastIndex(isCard) + 1);
  const said = since.filter((entry) => entry.seat === seat).slice(-2);
  return said.length > 0 && el("span", { class: "bubble" }, said.map((entry) => entry.text).join(" · "));
}

function nameplate({ game, table, present, seat: mine }, seat) {
  const player = game.players[seat];
  return el("div", { class: classes("nameplate", player.to_act && "to-act") },
    el("bdi", {}, player.name),
    seat !== mine && player.side === game.players[mine].side && tag("partner"),
    player.mano && tag("mano", "gold"),
    player.out && tag("out"),
    !table.seats[seat].bot && !present.includes(seat) && tag("away"));
}

function others(state) {
  const { game, seat } = state;
  const seats = game.players.map((_, n) => (seat + n) % game.players.length).slice(1);
  return el("div", { class: classes("others", seats.length > 3 && "crowd") }, seats.map((other) =>
    el("div", { class: classes("player", game.players[other].out && "gone") },
      nameplate(state, other),
      el("div", { class: classes("fan", game.players[other].cards.some((name) => name !== "?") && "open") },
        game.players[other].cards.map((name) => card(name, game))),
      el("div", { class: "says" }, bubble(game, other)))));
}

function trick({ game, seat }, { plays, done, side, best }, index) {
  const taker = side === null ? word("tied") : game.sides[side].label;
  const ours = side === game.players[seat].side;
  return el("figure", { class: classes("trick", done && "done", index === game.tricks.length - 1 && "latest") },
    el("div", { class: "plays" }, plays.map((play) =>
      el("div", { class: classes("play", done && best.includes(play.seat) && "best") },
        el("div", { class: "fan" }, play.cards.map((name) => card(name, game, play.face_down && name !== "?"))),
        el("bdi", {}, game.players[play.seat].name)))),
    el("figcaption", { class: classes(done && ours && "ours") },
      word("trick", { n: index + 1 }), done && [": ", el("bdi", {}, taker)]));
}

function awards({ awards: paid, notes = [] }) {
  return el("ul", { class: "awards" },
    paid.map(({ side, points, bet, reason }) => el("li", {},
      el("strong", {}, el("bdi", {}, side), ` ${signed(points)} ${bet}`), reason && ` ${reason}`)),
    notes.map((note) => el("li", {}, note)));
}

function felt(state) {
  const { game } = state;
  const goal = game.target ? word("to-target", { n: game.target }) : "";
  const facts = [word("hand", { n: game.hand }), game.title, goal, ...game.stakes];
  return el("div", { class: classes("felt", game.players.length * game.cards_per_play > 4 && "crowd") },
    el("p", { class: "facts" }, facts.filter(Boolean).join(" · ")),
    others(state),
    el("div", { class: "middle" },
      game.turn_up.length > 0 && el("figure", { class: "turn-up" },
        el("div", { class: "fan" }, game.turn_up.map((name) => card(name, game))), el("figcaption", {}, word("turn-up"))),
      game.tricks.map((played, index) => trick(state, played, index))),
    game.pending && el("p", { class: "pending" }, game.pending),
    game.booked.length > 0 && el("div", { class: "booked" }, awards({ awards: game.booked })));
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
  if (game.pending) return word("your-answer");
  return word(game.cards_per_play > 1 ? "pick-cards" : "your-turn", { n: game.cards_per_play });
}

function clock({ seconds_left: left, table }, arrived) {
  clearInterval(ticking);
  if (left === null) return null;
  const bar = el("progress", { max: table.turn_seconds, "aria-hidden": "true" });
  const number = el("span", { id: "seconds", role: "timer" });
  const whole = el("div", { class: "clock" }, bar, number);
  const tick = () => {
    bar.value = Math.max(0, left - (performance.now() - arrived) / 1000);
    number.textContent = word("seconds", { n: Math.ceil(bar.value) });
    whole.classList.toggle("hurry", bar.value < HURRY_SECONDS);
  };
  tick();
  ticking = setInterval(tick, 200);
  return whole;
}

function afterwards({ links }, send) {
  return el("div", { class: "actions" },
    Object.entries(links).map(([name, path]) => el("a", {
      id: name, class: "button", href: `${path}?lang=${lang}`,
      target: (name === "ruling" || name === "replay") && "_blank",
      download: name === "record" || name === "ruleset",
    }, word(`link-${name}`))),
    el("button", { id: "again", class: "main", onclick: () => send({ type: "again" }) }, word("again")));
}

function history({ game }, send) {
  const stop = () => confirm(word("confirm-stop")) && send({ type: "stop" });
  return el("aside", {},
    el("h2", {}, word("this-hand")),
    game.log.length === 0 && el("p", { class: "faint" }, word("nothing-yet")),
    el("ol", { id: "log" }, game.log.map((entry) => el("li", {},
      el("bdi", { class: "faint" }, game.players[entry.seat].name), " ", entry.text, entry.timed_out && [" ", tag("timed-out")]))),
    game.previous && [el("h2", {}, word("last-hand")), awards(game.previous)],
    !game.over && el("button", { id: "stop", class: "leave", onclick: stop }, word("stop")));
}

// Screen readers hear only what is new.
function announce(state) {
  const { game } = state;
  const fresh = game.log.slice(heard.hand === game.hand ? heard.entries : 0);
  heard = { hand: game.hand, entries: game.log.length };
  const news = fresh.map((entry) => `${game.players[entry.seat].name}: ${entry.text}`);
  const reasons = game.result?.awards.map(({ side, points, bet }) => `${side} ${signed(points)} ${bet}`) ?? [];
  document.getElementById("spoken").textContent = [...news, ...reasons, prompt(state)].join(". ");
  document.title = `${prompt(state)} · ${state.table.code}`;
}

export function drawGame(state, send, arrived) {
  const { game, seat } = state;
  const draw = () => show(el("div", { class: "game", "data-step": state.step },
    el("div", { class: "board" },
      scores(state),
      felt(state),
      el("section", { class: classes("own", game.players[seat].to_act && "to-act", game.over && "over") },
        el("div", { class: "status" }, el("h1", { id: "prompt" }, prompt(state)), clock(state, arrived)),
        game.result && el("div", { class: "result" }, awards(game.result)),
        game.over && afterwards(state, send),
        !game.over && !game.result && controls(state, send, draw),
        el("div", { class: "self" }, nameplate(state, seat), bubble(game, seat),
          el("span", { class: "faint" }, game.counts.join(" · "))))),
    history(state, send)));
  draw();
  announce(state);
}
