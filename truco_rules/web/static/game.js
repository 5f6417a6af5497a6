// A game in play, drawn afresh from each state that the server sends.

import { card } from "./cards.js";
import { controls } from "./controls.js";
import { classes, el, lang, notice, rulesLink, show, word } from "./page.js";

const HURRY_SECONDS = 8;
let ticking;
let heard = {};

const list = (names, type) => new Intl.ListFormat(lang, { type }).format(names);
const tag = (key, kind) => el("span", { class: classes("tag", kind) }, word(key));
const isCard = (entry) => entry.kind === "play" || entry.kind === "hide";

function scores({ game, seat }) {
  return el("div", { class: classes("scores", game.sides.length > 3 && "crowd") }, game.sides.map(({ label, score }, side) =>
    el("div", { class: classes("score", side === game.players[seat].side && "ours") },
      el("bdi", {}, label), el("strong", {}, score))));
}

// What the player has said since the last card, or on the way to the end of the hand.
function bubble(game, seat) {
  const since = game.log.slice(game.log.findLastIndex(isCard) + 1);
  const own = since.filter((entry) => entry.seat === seat);
  const said = own.filter((entry, index) => entry.kind !== own[index + 1]?.kind).slice(-2);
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
  const winner = best.map((other) => game.players[other]).find((player) => player.side === side);
  const taker = side === null ? word("tied") : (winner?.name ?? game.sides[side].label);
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
      el("strong", {}, el("bdi", {}, side), ` +${points} ${bet}`), reason && ` ${reason}`)),
    notes.map((note) => el("li", {}, note)));
}

function felt(state) {
  const { game } = state;
  const goal = game.target ? word("to-target", { n: game.target }) : "";
  const facts = [word("hand", { n: game.hand }), game.title, goal, ...game.stakes];
  const crowd = game.players.length * game.cards_per_play > 4;
  return el("div", { class: classes("felt", crowd && "crowd"), id: "felt", tabindex: 0 },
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

function lastGame(links, look) {
  return Object.entries(links).map(([name, path]) => el("a", {
    id: name, class: look, href: `${path}?lang=${lang}`,
    target: (name === "ruling" || name === "replay") && "_blank",
    download: name === "record" || name === "ruleset",
  }, word(`link-${name}`)));
}

function afterwards({ links }, send) {
  return el("div", { class: "afterwards" },
    lastGame(links, "button"),
    el("button", { id: "again", class: "main", onclick: () => send({ type: "again" }) }, word("again")));
}

function history({ game, table, links }, send) {
  const stop = () => confirm(word("confirm-stop")) && send({ type: "stop" });
  return el("aside", {},
    el("h2", {}, word("this-hand")),
    game.log.length === 0 && el("p", { class: "faint" }, word("nothing-yet")),
    el("ol", { id: "log" }, game.log.map((entry) => el("li", {},
      el("bdi", { class: "faint" }, `${game.players[entry.seat].name}:`), " ", entry.text, entry.timed_out && [" ", tag("timed-out")]))),
    game.previous && [el("h2", {}, word("last-hand")), awards(game.previous)],
    links && !game.over && [el("h2", {}, word("last-game")), lastGame(links)],
    el("div", { class: "foot" },
      rulesLink(table),
      !game.over && el("button", { id: "stop", class: "leave", onclick: stop }, word("stop"))));
}

// Tells what is new, and nothing twice.
function announce(state) {
  const { game } = state;
  const fresh = game.log.slice(heard.hand === game.hand ? heard.entries : 0);
  const missed = heard.hand === game.hand && fresh.find((entry) => entry.timed_out && entry.seat === state.seat);
  if (missed) notice(word("played-for-you", { action: missed.text }));
  if (game.over && !heard.over) scrollTo(0, 0);
  heard = { hand: game.hand, entries: game.log.length, over: game.over };
  const news = fresh.map((entry) => `${game.players[entry.seat].name}: ${entry.text}`);
  const reasons = game.result?.awards.map(({ side, points, bet }) => `${side} +${points} ${bet}`) ?? [];
  document.getElementById("spoken").textContent = [...news, ...reasons, prompt(state)].join(". ");
  document.title = `${prompt(state)} · ${state.table.code}`;
}

// Giving up has a corner of its own, away from the buttons that come and go.
function own(state, send, arrived, redraw) {
  const { game, seat } = state;
  const { playing, leaving } = game.over || game.result ? {} : controls(state, send, redraw);
  return el("section", { class: classes("own", game.players[seat].to_act && "to-act", game.over && "over") },
    el("div", { class: "status" }, el("h1", { id: "prompt" }, prompt(state)), clock(state, arrived)),
    game.over && afterwards(state, send),
    game.result && el("div", { class: "result" }, awards(game.result)),
    playing,
    !game.over && el("div", { class: "corner" },
      el("div", { class: "self" }, nameplate(state, seat), bubble(game, seat),
        game.counts.length > 0 && el("span", { class: "faint" }, game.counts.join(" · "))),
      leaving));
}

export function drawGame(state, send, arrived) {
  function draw() {
    const cloth = felt(state);
    show(el("div", { class: "game", "data-step": state.step },
      el("div", { class: "board" }, scores(state), cloth, own(state, send, arrived, draw)),
      history(state, send)));
    // On a small screen a full table scrolls, so that the latest trick and one's own cards stay in sight.
    cloth.scrollTop = cloth.scrollHeight;
  }
  draw();
  announce(state);
}
