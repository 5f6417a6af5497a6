// Chooses the screen from the address, and keeps a seat's socket open.

import { loadCards } from "./cards.js";
import { GameScreen } from "./game.js";
import { drawHome, drawJoining, drawWaiting, forgetSeat, seatAt } from "./lobby.js";
import { closeSheet, lang, notice, remember, reporting, useLanguage, word } from "./page.js";

let hangUp = () => {};

// A connection can hang for minutes without closing, so the page asks, and gives up on one that stays silent.
const PING_MS = 2000;
const SILENCE_MS = 3000;

function sit(code, token) {
  let socket, retry, latest, screen, watchdog;
  let attempts = 0;
  let wanted = true;
  let unanswered = false;

  function write(message) {
    socket.send(JSON.stringify(message));
    watchdog ??= setTimeout(lost, SILENCE_MS);
  }

  function send(message) {
    if (socket.readyState !== WebSocket.OPEN || unanswered) return;
    unanswered = true;
    notice("");
    write({ ...message, step: latest.step });
  }

  async function draw(state) {
    const arrived = performance.now();
    // Without the cards nothing can be drawn; a new socket brings the state again.
    if (!(await loadCards(state.table).then(() => true, () => false))) return wanted && lost(true);
    if (!wanted) return;
    latest = state;
    document.getElementById("where").textContent = `${code} · ${state.table.title}`;
    if (state.game) (screen ??= new GameScreen(send)).draw(state, arrived);
    else drawWaiting(state, send);
  }

  function refused({ code: why, message }) {
    const gone = why === "bad-token" || why === "expired";
    if (gone || why === "replaced") hangUp();
    notice(message, why === "replaced");
    if (gone) {
      forgetSeat(code);
      go("/");
    }
  }

  function calm() {
    clearTimeout(watchdog);
    watchdog = null;
  }

  function drop() {
    calm();
    clearTimeout(retry);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lost(slowly) {
    drop();
    notice(word("offline"), true);
    retry = setTimeout(connect, slowly ? 4000 : Math.min(250 * 2 ** attempts, 4000));
    attempts += 1;
  }

  function connect() {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket?lang=${lang}`);
    // A slow network gets longer with each try.
    watchdog = setTimeout(lost, SILENCE_MS * (1 + Math.min(attempts, 4)));
    socket.onopen = () => write({ type: "hello", token });
    socket.onclose = () => lost();
    socket.onmessage = reporting(async ({ data }) => {
      const message = JSON.parse(data);
      calm();
      if (attempts) notice("");
      attempts = 0;
      if (message.type !== "pong") unanswered = false;
      if (message.type === "state") await draw(message);
      if (message.type === "error") refused(message);
    });
  }

  const pinging = setInterval(() => socket.readyState === WebSocket.OPEN && write({ type: "ping" }), PING_MS);
  connect();
  hangUp = () => {
    wanted = false;
    clearInterval(pinging);
    drop();
  };
}

function go(path) {
  if (path !== location.pathname) history.pushState(null, "", path);
  return route();
}

const route = reporting(async () => {
  hangUp();
  closeSheet();
  const code = location.pathname.match(/^\/t\/([^/]+)/)?.[1].toUpperCase();
  document.title = document.getElementById("home").textContent = word("title");
  document.getElementById("where").textContent = "";
  picker.value = lang;
  picker.setAttribute("aria-label", word("language"));
  if (!code) return drawHome(go);
  if (seatAt(code)) return sit(code, seatAt(code).token);
  try {
    await drawJoining(code, go);
  } catch (error) {
    history.replaceState(null, "", "/");
    await drawHome(go);
    throw error;
  }
});

const picker = document.getElementById("language");
picker.onchange = reporting(async () => {
  remember("lang", picker.value);
  await useLanguage(picker.value);
  await route();
});
document.getElementById("notice").onclick = () => notice("");
addEventListener("popstate", () => route());
await reporting(() => useLanguage())();
route();
