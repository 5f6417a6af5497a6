// Pictures of cards. The whole deck is fetched at once, so that no request says which cards are held.

import { classes, el, lang, request, word } from "./page.js";

const decks = new Map();
let pictures = {};

export async function loadCards(suits) {
  const key = `${suits} ${lang}`;
  if (!decks.has(key)) decks.set(key, request(`/static/cards-${suits}.json`));
  try {
    pictures = await decks.get(key);
  } catch (error) {
    decks.delete(key);
    throw error;
  }
}

export function card(name, game, faceDown = false) {
  const trump = game.trumps.includes(name);
  const holder = el("span", { class: classes("picture", trump && "trump", faceDown && "face-down") });
  holder.innerHTML = pictures[name]; // the server's own drawing, never a player's text
  if (trump) holder.append(el("span", { class: "star", role: "img", "aria-label": word("trump"), title: word("trump") }, "★"));
  return holder;
}
