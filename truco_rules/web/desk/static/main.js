// Chooses the screen from the address, so that a reload comes back to it.

import { Dispute } from "./dispute.js";
import { draftAt, keep } from "./drafts.js";
import { drawHome } from "./home.js";
import { loadMenu, menu, notice, reporting, word } from "./server.js";

const LANGUAGES = { en: "English", es: "Español", pt: "Português" };
const TABS = ["hand", "ruling", "rivals", "text"];
const picker = document.getElementById("language");
let dispute = null;

function route() {
  const [id, tab] = location.hash.slice(1).split("/");
  document.querySelector("dialog")?.close();
  if (dispute?.id !== id || !draftAt(id)) {
    dispute?.close();
    dispute = draftAt(id) && new Dispute(id);
  }
  document.title = word("title");
  document.getElementById("home").textContent = dispute ? `‹ ${word("disputes")}` : word("title");
  document.getElementById("where").textContent = "";
  document.querySelector("main").removeAttribute("aria-busy");
  if (dispute) dispute.show(TABS.includes(tab) ? tab : "hand");
  else drawHome();
}

async function speak(lang) {
  await loadMenu(lang);
  document.documentElement.lang = picker.value = menu.lang;
  picker.ariaLabel = word("language");
  dispute?.close();
  dispute = null;
  route();
}

async function begin() {
  try {
    await speak();
  } catch {
    return setTimeout(begin, 2000);
  }
  addEventListener("hashchange", route);
  addEventListener("storage", ({ key }) => dispute && key?.endsWith(dispute.id) && dispute.changed());
}

picker.append(...Object.entries(LANGUAGES).map(([lang, name]) => new Option(name, lang)));
picker.onchange = reporting(() => {
  keep("lang", picker.value);
  return speak(picker.value);
});
document.getElementById("notice").onclick = () => notice("");
begin();
