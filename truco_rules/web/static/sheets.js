// What opens over the table: the guide to the rules, the talk between partners, and the hand so far.

import { card, guide } from "./cards.js";
import { classes, closeSheet, confirmFirst, el, lang, openSheet, rulesLink, word } from "./page.js";

const fan = (names, trumps) => el("span", { class: "fan" }, names.map((name) => card(name, trumps)));
const trumpsOf = (game) => guide.trumps[game.turn_up[0]] ?? guide.trumps[""] ?? [];

export function openGuide({ game, table }) {
  const trumps = trumpsOf(game);
  const levels = [...trumps.map((name) => [name]), ...guide.ranking.map((level) => level.filter((name) => !trumps.includes(name)))];
  const held = (level) => level.some((name) => game.players.some((player) => player.cards.includes(name)));
  openSheet(word("guide"),
    el("h3", {}, word("ranking")),
    el("ol", { class: "ranking" }, levels.filter((level) => level.length).map((level) =>
      el("li", { class: held(level) && "held" }, fan(level, trumps)))),
    guide.play.map((rule) => el("p", {}, rule)),
    guide.bets.map(({ title, about, calls }) => [
      el("h3", {}, title),
      el("p", { class: "faint" }, about),
      el("dl", {}, calls.map(({ call, meaning }) => [el("dt", {}, call), el("dd", {}, meaning)])),
    ]),
    rulesLink(table));
}

// A signal may be about trumps, which change from hand to hand.
function shownBy(name, game) {
  const { cards, trumps: places } = guide.signals[name];
  const trumps = trumpsOf(game);
  return [...places.map((place) => trumps[place]), ...cards.filter((one) => !trumps.includes(one))];
}

function meaningOf(name, game) {
  const shown = shownBy(name, game);
  return shown.length ? fan(shown, trumpsOf(game)) : el("span", { class: "faint" }, word("nothing-good"));
}

export function openTalk({ game }, send) {
  const choices = (kind) => game.remarks.filter((remark) => remark.kind === kind).map(({ name, text, true: fits }) =>
    el("button", {
      id: `tell-${name}`, class: classes(kind, fits && "main"),
      onclick: () => {
        closeSheet();
        send({ type: "tell", name });
      },
    }, kind === "signal" && meaningOf(name, game), text));
  const [signals, phrases] = [choices("signal"), choices("phrase")];
  const signalled = game.talk.filter((remark) => remark.kind === "signal");
  openSheet(word("talk"),
    signalled.length > 0 && el("ul", { class: "log" }, signalled.map((remark) => remarkLine(remark, game))),
    phrases.length > 0 && [el("h3", {}, word("phrases")), el("div", { class: "choices" }, phrases)],
    signals.length > 0 && [el("h3", {}, word("signals")), el("div", { class: "choices signals" }, signals)]);
}

// What the others have signalled, as far as this seat knows, and has not been played yet.
export function signalled({ game, seat }, other) {
  const names = game.talk.filter((remark) => remark.kind === "signal" && remark.seat === other && other !== seat);
  const played = game.tricks.flatMap((trick) => trick.plays).filter((play) => play.seat === other).flatMap((play) => play.cards);
  const unplayed = (name) => !shownBy(name, game).some((one) => played.includes(one));
  return [...new Set(names.map((remark) => remark.name))].filter(unplayed).slice(-3).map((name) => meaningOf(name, game));
}

const speaker = (game, seat) => [el("bdi", { class: "faint" }, `${game.players[seat].name}:`), " "];

const remarkLine = (remark, game) =>
  el("li", { class: remark.kind }, speaker(game, remark.seat), remark.text, remark.kind === "signal" && meaningOf(remark.name, game));

export function awards({ awards: paid, notes, fouls }) {
  return el("ul", { class: "awards" },
    fouls.map((foul) => el("li", { class: "foul" }, foul)),
    paid.map(({ side, points, bet, reason }) => el("li", {},
      el("strong", {}, el("bdi", {}, side), ` +${points} ${bet}`), reason && ` ${reason}`)),
    notes.map((note) => el("li", {}, note)));
}

export function gameLinks(links, look) {
  return Object.entries(links).map(([name, path]) => el("a", {
    id: name, class: look, href: `${path}?lang=${lang}`,
    target: (name === "ruling" || name === "replay") && "_blank",
    download: name === "record" || name === "ruleset",
  }, word(`link-${name}`)));
}

export function history({ game, table, links }, send) {
  const remarks = (after) => game.talk.filter((remark) => remark.after === after).map((remark) => remarkLine(remark, game));
  const stop = () => confirmFirst(word("confirm-stop"), word("stop"), () => send({ type: "stop" }));
  return [
    el("h2", {}, word("this-hand")),
    game.log.length + game.talk.length === 0 && el("p", { class: "faint" }, word("nothing-yet")),
    el("ol", { id: "log", class: "log" }, remarks(0), game.log.map((entry, index) => [
      el("li", {}, speaker(game, entry.seat), entry.text, entry.timed_out && [" ", el("span", { class: "tag" }, word("timed-out"))]),
      remarks(index + 1),
    ])),
    game.previous && [el("h2", {}, word("last-hand")), awards(game.previous)],
    links && !game.over && [el("h2", {}, word("last-game")), gameLinks(links)],
    el("div", { class: "foot" },
      rulesLink(table),
      !game.over && el("button", { id: "stop", class: "leave", onclick: stop }, word("stop"))),
  ];
}
