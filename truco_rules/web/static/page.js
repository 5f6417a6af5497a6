// What every screen uses: elements, words, requests and the browser's memory.

// Children that are strings become text nodes, so a name is never markup.
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const classes = (...names) => names.filter(Boolean).join(" ");

// The keyboard's focus stays on the control with the same id.
export function show(...nodes) {
  const focused = document.activeElement?.id;
  document.querySelector("main").replaceChildren(...nodes.filter(Boolean));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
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
