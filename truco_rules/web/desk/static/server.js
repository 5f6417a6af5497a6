// Requests to the server, and what it says once: its words, rulebooks and decks.

import { el } from "/static/page.js";
import { kept } from "./drafts.js";

export const menu = { lang: new URLSearchParams(location.search).get("lang") ?? kept("lang") ?? "", words: {} };

export const word = (key, values = {}) => menu.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const rulebookCalled = (name) => menu.rulebooks.find((rulebook) => rulebook.name === name);
export const addressOf = (job) => `/desk/${job}?lang=${encodeURIComponent(menu.lang)}`;

export class Passing extends Error {} // worth asking again, unchanged

const PATIENCE = 45_000; // a phone that has lost the Wi-Fi would wait for minutes

export async function request(job, fields = {}) {
  let response, answer;
  try {
    const options = { method: "POST", body: new URLSearchParams(fields), signal: AbortSignal.timeout(PATIENCE) };
    response = await fetch(addressOf(job), options);
    answer = await response.json();
  } catch {
    throw response?.status === 500 ? new Error(menu.words.failed) : new Passing(menu.words.unreachable);
  }
  if (answer.error) throw new (response.status === 429 ? Passing : Error)(answer.error.message);
  return answer;
}

const decks = new Map();
export let deck;

export async function loadMenu(lang = menu.lang) {
  menu.lang = lang;
  Object.assign(menu, await request("menu"));
  decks.clear();
}

export async function loadDeck(rulebook) {
  if (!decks.has(rulebook)) decks.set(rulebook, await request("deck", { rulebook }));
  deck = decks.get(rulebook);
}

export function picture(name) {
  if (!Object.hasOwn(deck.pictures, name)) return name;
  const holder = el("span", { class: "picture" });
  holder.innerHTML = deck.pictures[name]; // the server's own drawing, never anyone's text
  return holder;
}

export function notice(text) {
  document.getElementById("notice").textContent = text;
}

export const reporting = (work) => (event) => {
  notice("");
  return Promise.resolve(work(event)).catch((error) => notice(error.message));
};
