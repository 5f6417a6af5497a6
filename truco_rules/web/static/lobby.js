// Before a game: making a table, joining one, and waiting for the others.

import { picturesOf } from "./cards.js";
import { picture } from "./felt.js";
import { el, notice, recall, remember, reporting, request, rulesLink, show, word } from "./page.js";

const SEATS_REMEMBERED = 12;
const mySeats = () => recall("seats") ?? [];
export const seatAt = (code) => mySeats().find((seat) => seat.code === code);
export const forgetSeat = (code) => remember("seats", mySeats().filter((seat) => seat.code !== code));

async function takeSeat(path, wishes, title, go) {
  const name = document.getElementById("name").value;
  const { code, token } = await request(path, { name, ...wishes });
  remember("name", name);
  forgetSeat(code);
  remember("seats", [{ code, token, title }, ...mySeats()].slice(0, SEATS_REMEMBERED));
  notice("");
  await go(`/t/${code}`);
}

// A second click while the first is on its way would take a second seat.
function form(submit, ...children) {
  let busy = false;
  const onsubmit = reporting(async (event) => {
    if (busy) return;
    busy = true;
    await submit(event.submitter?.value).finally(() => (busy = false));
  });
  return el("form", { class: "sheet", onsubmit }, children);
}

const field = (key, control) => el("label", {}, word(key), control);

function nameField() {
  const value = document.getElementById("name")?.value ?? recall("name");
  return field("your-name", el("input", { id: "name", required: true, maxlength: 24, autocomplete: "nickname", value }));
}

function sizeOptions({ teams, solo }) {
  const option = (n, alone) => el("option", { value: `${n}${alone ? " solo" : ""}` },
    word(n === 2 ? "one-on-one" : alone ? "solo" : "in-teams", { n }));
  return [...teams.map((n) => option(n, false)), ...solo.map((n) => option(n, true))];
}

export async function drawHome(go) {
  const menu = await request("/api/menu");
  const about = el("p", { class: "faint" });
  const size = el("select", { id: "size", onchange: () => offerExpert() });
  const expert = el("button", { id: "play-expert", value: "expert" }, word("play-expert"));
  const offerExpert = () => { expert.hidden = !chosen().solved || parseInt(size.value) !== 2; };
  const games = el("select", { id: "ruleset", onchange: () => describe() },
    menu.rulesets.map(({ name, title }) => el("option", { value: name, selected: name === menu.ruleset }, title)));
  const chosen = () => menu.rulesets[games.selectedIndex];
  const declaring = field("declaring", el("select", { id: "declaring" },
    el("option", { value: "" }, word("declare-freely")), el("option", { value: "honest" }, word("declare-honestly"))));
  const emblem = el("div", { class: "fan", "aria-hidden": "true" });
  const describe = () => {
    picturesOf(chosen().suits).then((drawn) => emblem.replaceChildren(...chosen().emblem.map((name) => picture(drawn[name] ?? ""))), () => {});
    declaring.hidden = !chosen().spoken;
    about.textContent = chosen().summary;
    size.replaceChildren(...sizeOptions(chosen()));
    offerExpert();
  };
  describe();
  const times = [...new Set([15, 30, 60, 120, menu.turn_seconds, 0])].sort((a, b) => (a || Infinity) - (b || Infinity));
  const clock = el("select", { id: "clock" }, times.map((n) =>
    el("option", { value: n, selected: n === menu.turn_seconds }, word(n ? "seconds" : "no-clock", { n }))));
  const create = (bot) => takeSeat("/api/tables", {
    ruleset: games.value, players: parseInt(size.value), solo: size.value.endsWith("solo"),
    turn_seconds: Number(clock.value), honest: Boolean(declaring.control.value), bot,
  }, chosen().title, go);
  const code = el("input", {
    id: "code", required: true, pattern: "[A-Za-z]{4}", maxlength: 4, autocomplete: "off", autocapitalize: "characters",
  });
  show(
    form(create,
      el("div", { class: "heading" }, el("h1", {}, word("new-table")), emblem),
      nameField(), field("ruleset", games), about,
      el("div", { class: "pair" }, field("players", size), field("turn-time", clock)),
      declaring,
      el("div", { class: "pair" },
        el("button", { id: "play-bots", class: "main", value: menu.bots[0] }, word("play-bots")),
        el("button", { id: "invite" }, word("invite"))),
      expert),
    form(() => go(`/t/${code.value.toUpperCase()}`),
      el("h2", {}, word("have-code")),
      el("div", { class: "pair" }, field("code", code), el("button", { id: "join" }, word("join")))),
    el("p", { class: "sheet" }, el("a", { id: "desk", href: "/desk" }, word("link-desk"))),
    mySeats().length > 0 && el("section", { class: "sheet" },
      el("h2", {}, word("your-tables")),
      mySeats().map((seat) => el("a", { href: `/t/${seat.code}` }, `${seat.code} · ${seat.title}`))));
}

function seatList(table, mine, offer) {
  const inTeams = !table.solo && table.seats.length > 2;
  return el("ol", { class: "seats" }, table.seats.map((seat, number) => el("li", {},
    seat ? el("bdi", {}, seat.name) : el("span", { class: "faint" }, word("empty-seat")),
    number === mine && el("span", { class: "tag" }, word("you")),
    inTeams && el("span", { class: "tag" }, word("team", { n: (number % 2) + 1 })),
    !seat && offer(number))));
}

export async function drawJoining(code, go) {
  const table = await request(`/api/tables/${code}`);
  const free = table.seats.includes(null);
  const join = (seat) => takeSeat(`/api/tables/${code}/seats`, { seat: Number(seat) }, table.title, go)
    .catch(async (error) => {
      await drawJoining(code, go);
      throw error;
    });
  show(form(join,
    el("h1", {}, `${table.title} · ${code}`),
    free ? nameField() : el("p", {}, word("full")),
    seatList(table, null, (seat) => el("button", { id: `sit-${seat}`, class: "main", value: seat }, word("sit"))),
    rulesLink(table)));
}

export function drawWaiting({ table, seat: mine }, send) {
  const link = el("input", { id: "link", readonly: true, value: `${location.origin}/t/${table.code}` });
  const copy = reporting(async () => {
    link.select();
    // The clipboard's own interface is missing on a plain-HTTP page.
    await (navigator.clipboard?.writeText(link.value) ?? document.execCommand("copy"));
    notice(word("copied"));
  });
  const addBot = (seat) => () => send({ type: "bot", seat });
  show(el("section", { class: "sheet" },
    el("h1", { class: "code", "aria-label": `${word("code")}: ${[...table.code].join(" ")}` }, table.code),
    el("p", {}, word("share")),
    el("div", { class: "pair wide" }, field("link", link), el("button", { id: "copy", onclick: copy }, word("copy"))),
    /^(127\.|localhost$|\[::1\])/.test(location.hostname) && el("p", { class: "faint" }, word("local-link")),
    table.seats.filter((seat) => !seat).length > 1 &&
      el("button", { id: "fill", class: "main", onclick: addBot(null) }, word("fill-bots")),
    seatList(table, mine, (seat) => el("button", { id: `bot-${seat}`, onclick: addBot(seat) }, word("add-bot"))),
    rulesLink(table)));
}
