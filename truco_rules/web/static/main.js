// Chooses the screen from the address, and keeps a seat's socket open.

import { loadCards } from "./cards.js";
import { drawGame } from "./game.js";
import { drawHome, drawJoining, drawWaiting, forgetSeat, seatAt } from "./lobby.js";
import { lang, notice, remember, reporting, useLanguage, word } from "./page.js";

let hangUp = () => {};

function sit(code, token) {
  let socket, retry, latest;
  let attempts = 0;
  let wanted = true;
  let unanswered = false;

  function send(message) {
    if (socket.readyState !== WebSocket.OPEN || unanswered) return;
    unanswered = true;
    socket.send(JSON.stringify({ ...message, step: latest.step }));
  }

  async function draw(state) {
    const arrived = performance.now();
    await loadCards(state.table.suits);
    if (!wanted) return;
    latest = state;
    document.getElementById("where").textContent = `${code} · ${state.table.title}`;
    if (state.game) drawGame(state, send, arrived);
    else drawWaiting(state, send);
  }

  function refused({ code: why, message }) {
    const gone = why === "bad-token" || why === "expired";
    if (gone || why === "replaced") wanted = false;
    notice(message, why === "replaced");
    if (gone) {
      forgetSeat(code);
      go("/");
    }
  }

  function connect() {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket?lang=${lang}`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
    socket.onmessage = reporting(async ({ data }) => {
      const message = JSON.parse(data);
      if (attempts) notice("");
      attempts = 0;
      unanswered = false;
      if (message.type === "state") await draw(message);
      if (message.type === "error") refused(message);
    });
    socket.onclose = () => {
      if (!wanted) return;
      notice(word("offline"), true);
      retry = setTimeout(connect, Math.min(250 * 2 ** attempts++, 4000));
    };
  }

  connect();
  hangUp = () => {
    wanted = false;
    clearTimeout(retry);
    socket.close();
  };
}

function go(path) {
  if (path !== location.pathname) history.pushState(null, "", path);
  return route();
}

const route = reporting(async () => {
  hangUp();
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
addEventListener("popstate", () => route());
await reporting(() => useLanguage())();
route();
