// Pictures of cards, and the guide to a table's rules. Each is fetched whole, so that no request says which cards are held.

import { picture } from "./felt.js";
import { lang, request, word } from "./page.js";

const fetched = new Map();
export let pictures = {};
export let guide = {};

function once(path) {
  const key = `${path} ${lang}`;
  const forget = (error) => {
    fetched.delete(key);
    throw error;
  };
  if (!fetched.has(key)) fetched.set(key, request(path).catch(forget));
  return fetched.get(key);
}

export const picturesOf = (suits) => once(`/static/cards-${suits}.json`);

export async function loadCards({ suits, digest }) {
  [pictures, guide] = await Promise.all([picturesOf(suits), once(`/static/guide-${digest}.json`)]);
}

export const card = (name, trumps = [], faceDown = false) => picture(pictures[name], trumps.includes(name) && word("trump"), faceDown);
