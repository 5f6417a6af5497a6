// What every screen uses: elements, words, requests and the browser's memory.

import { classes, el } from "./felt.js";

export { classes, el };

// The keyboard's focus stays on the control with the same id.
export function show(...nodes) {
  const focused = document.activeElement?.id;
  document.querySelector("main").replaceChildren(...nodes.filter(Boolean));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

// Leaves the part alone if it would look the same, so that a press or a scroll in it is not cut short.
export function refill(part, ...nodes) {
  const fresh = el("div", {}, nodes);
  const look = fresh.innerHTML;
  if (part.look === look) return;
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  part.look = look;
  part.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

// A sheet over the page. A tap outside it or Escape closes it.
export function openSheet(title, ...children) {
  document.querySelector("dialog")?.remove();
  const sheet = el("dialog", { "aria-label": title, onclose: () => sheet.remove(), onclick: ({ target }) => target === sheet && sheet.close() },
    el("div", { class: "top" }, el("h2", {}, title),
      el("button", { id: "close", class: "icon", "aria-label": word("close"), onclick: () => sheet.close() }, "✕")),
    el("div", { class: "body" }, children));
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

export const closeSheet = () => document.querySelector("dialog")?.close();

export function confirmFirst(question, answer, work) {
  const sure = (event) => {
    if (event.detail > 1) return;
    closeSheet();
    work();
  };
  openSheet(answer, el("p", {}, question), el("div", { class: "pair" },
    el("button", { id: "sure", class: "danger", onclick: sure }, answer),
    el("button", { id: "not-now", class: "main", onclick: closeSheet }, word("keep-playing"))));
}

let fading;
export function notice(text, lasting = false) {
  clearTimeout(fading);
  document.getElementById("notice").textContent = text;
  if (text && !lasting) fading = setTimeout(() => notice(""), 6000);
}

// Where storage is blocked, the seat still lasts as long as the page.
const unsaved = new Map();
export function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`truco.${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`truco.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

export let lang = new URLSearchParams(location.search).get("lang") ?? recall("lang") ?? "";
let words = {};

export const word = (key, values = {}) => (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const rulesLink = ({ code }) =>
  el("a", { id: "rules", href: `/t/${code}/rules?lang=${lang}`, target: "_blank" }, word("link-rules"));

export async function useLanguage(wanted = lang) {
  lang = wanted;
  ({ lang, words } = await request("/static/words.json"));
  document.documentElement.lang = lang;
}

export async function request(path, body) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  let answer;
  try {
    answer = await (await fetch(`${path}?lang=${encodeURIComponent(lang)}`, post)).json();
  } catch {
    throw new Error(word("unreachable"));
  }
  if (answer.error) throw new Error(answer.error.message);
  return answer;
}

export const reporting = (work) => async (event) => {
  event?.preventDefault();
  try {
    await work(event);
  } catch (error) {
    notice(error.message);
  }
};
