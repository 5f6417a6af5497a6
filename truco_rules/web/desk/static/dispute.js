// One dispute. Its text is all that is kept; everything else on the screen is the server's ruling on that text.

import { el } from "/static/page.js";
import { amend, draftAt, isAllKept, rewrite, undo } from "./drafts.js";
import { pad, questionList, recordList } from "./hand.js";
import { reasons, rivalList } from "./ruling.js";
import { addressOf, loadDeck, notice, Passing, reporting, request, rulebookCalled, word } from "./server.js";

const RETRY = 2000;
const TYPING = 500;

export class Dispute {
  view = null;
  place = null; // where the next step goes, if not at the end
  seat = null; // chosen by a tap, over the one that is due
  #ruledOn = null; // what `view` answers
  #failure = null;
  #isAsking = false;
  #rivals = null;
  #showsEnd = true;
  #timer;
  #tab;
  #parts = {
    verdict: el("a", { id: "verdict", "aria-live": "polite" }),
    body: el("div", { class: "body" }),
    tabs: el("nav"),
  };

  constructor(id) {
    this.id = id;
  }

  get text() {
    return draftAt(this.id)?.text ?? "";
  }

  get #question() {
    return `${this.place?.number ?? ""}\n${this.text}`;
  }

  // A ruling on any other text is never shown.
  get isCurrent() {
    return this.#ruledOn === this.#question;
  }

  get isWaiting() {
    return !this.isCurrent && !this.#failure;
  }

  show(tab) {
    this.#tab = tab;
    document.querySelector("main").replaceChildren(...Object.values(this.#parts));
    this.#parts.body.replaceChildren();
    this.#refresh();
  }

  close() {
    this.#tab = null;
    clearTimeout(this.#timer);
  }

  open(tab) {
    location.hash = `${this.id}/${tab}`;
  }

  choose(seat) {
    this.seat = seat;
    this.#draw();
  }

  moveTo(place, seat = null) {
    Object.assign(this, { place, seat });
    if (place) this.#showsEnd = false;
    this.#refresh();
  }

  rewrite(text, showsEnd = false) {
    this.#showsEnd = showsEnd;
    rewrite(this.id, text);
    this.changed();
  }

  changed() {
    notice("");
    this.moveTo(null);
  }

  // For changes that take the notation: the server answers with the new text.
  ask(job, fields) {
    const before = this.text;
    return reporting(async () => {
      const { text } = await request(job, { text: before, ...fields });
      if (this.text === before) this.rewrite(text, true);
    })();
  }

  #refresh() {
    if (!(this.#failure instanceof Passing)) this.#failure = null;
    this.#draw();
    this.#catchUp();
  }

  // One request at a time, and always about the latest text.
  async #catchUp() {
    clearTimeout(this.#timer);
    const [question, text] = [this.#question, this.text];
    const lacksRivals = this.#tab === "rivals" && this.#rivals?.text !== text;
    if (this.#isAsking || !this.#tab || (this.isCurrent && !lacksRivals)) return;
    this.#isAsking = true;
    const wasFailing = this.#failure;
    try {
      if (this.isCurrent) this.#rivals = { text, ...(await request("rivals", { text })) };
      else await this.#rule(question, text);
      this.#failure = null;
    } catch (error) {
      this.#failure = question === this.#question || error instanceof Passing ? error : null;
    }
    this.#isAsking = false;
    if (!(wasFailing && this.#failure)) this.#draw();
    if (this.#failure instanceof Passing) this.#timer = setTimeout(() => this.#catchUp(), RETRY);
    else if (!this.#failure) this.#catchUp();
  }

  async #rule(question, text) {
    const view = await request("rule", { text, before: this.place?.number ?? "" });
    if (view.rulebook) await loadDeck(view.rulebook);
    [this.view, this.#ruledOn] = [view, question];
    if (draftAt(this.id)) amend(this.id, { title: view.sides.map((side) => side.join(" & ")).join(" – ") });
  }

  #draw() {
    if (!this.#tab) return;
    if (!isAllKept()) notice(word("not-kept"));
    document.getElementById("where").textContent = rulebookCalled(this.view?.rulebook)?.title ?? "";
    document.querySelector("main").setAttribute("aria-busy", this.isWaiting);
    this.#drawVerdict();
    this.#drawTabs();
    const { body } = this.#parts;
    if (this.#tab === "text") this.#drawText();
    else if (this.#tab === "hand") this.#drawHand();
    else body.replaceChildren(el("div", { class: "scroll reading" }, this.#tab === "rivals" ? this.#others() : this.#reasons()));
  }

  #drawVerdict() {
    const { verdict } = this.#parts;
    const ruling = this.isCurrent && this.view.ruling;
    const lines = ruling ? [ruling.headline, ruling.summary || ruling.rows[0]?.text]
      : this.#failure ? [word("no-ruling"), this.#failure.message] : [word("working"), ""];
    // The buttons below stay where they are while the next ruling is on its way.
    verdict.style.minHeight = this.isWaiting ? `${verdict.offsetHeight}px` : "";
    verdict.hidden = this.#tab === "text" && !this.text.trim();
    verdict.href = `#${this.id}/ruling`;
    verdict.className = ruling ? ruling.status : this.#failure ? "unreadable" : "";
    verdict.replaceChildren(el("strong", {}, lines[0]), el("span", {}, lines[1]));
  }

  #drawTabs() {
    const tab = (name) => el("a",
      { id: `tab-${name}`, href: `#${this.id}/${name}`, "aria-current": name === this.#tab && "page" }, word(`tab-${name}`));
    const back = () => {
      undo(this.id);
      this.changed();
    };
    this.#parts.tabs.replaceChildren(
      el("button", { id: "undo", disabled: !draftAt(this.id)?.past.length, onclick: back }, word("undo")),
      ...["hand", "ruling", "rivals", "text"].map(tab),
      el("form", { method: "post", action: addressOf("ruling"), target: "_blank" },
        el("input", { type: "hidden", name: "text", value: this.text }),
        el("button", { id: "print", disabled: !(this.isCurrent && this.view.ruling.score) }, word("print"))));
  }

  #drawHand() {
    const { body } = this.#parts;
    const top = body.querySelector(".record")?.scrollTop;
    const list = recordList(this);
    const questions = this.isCurrent && !this.place ? this.view.questions.slice(0, 1) : [];
    body.replaceChildren(...questionList(this, questions), list, pad(this));
    list.scrollTop = this.#showsEnd ? list.scrollHeight : top ?? list.scrollHeight;
    list.querySelector(".replaced, .preceded")?.scrollIntoView({ block: "nearest" });
  }

  #reasons() {
    return this.isCurrent && [questionList(this, this.view.questions), reasons(this.view.ruling)];
  }

  #others() {
    if (this.#rivals?.text !== this.text) return el("p", { class: "faint" }, this.#failure?.message ?? word("working"));
    return rivalList(this.#rivals.rivals, async (rulebook) => {
      await this.ask("adopt", { rulebook });
      this.open("ruling");
    });
  }

  #drawText() {
    const { body } = this.#parts;
    if (!body.firstChild) body.append(this.#editor());
    const area = body.querySelector("textarea");
    if (area.value !== this.text) area.value = this.text;
  }

  #editor() {
    let typedText = null; // a spell of typing is undone in one step
    const oninput = ({ target: { value: text } }) => {
      if (typedText === this.text) amend(this.id, { text });
      else rewrite(this.id, text);
      typedText = text;
      [this.place, this.seat, this.#failure] = [null, null, null];
      this.#draw();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#catchUp(), TYPING);
    };
    const download = () => {
      const href = URL.createObjectURL(new Blob([this.text], { type: "application/octet-stream" }));
      el("a", { href, download: this.view?.file ?? "desk.truco" }).click();
    };
    return el("div", { class: "editor" },
      el("textarea", { id: "text", "aria-label": word("tab-text"), spellcheck: "false", autocapitalize: "off", oninput }),
      el("div", {}, el("p", { class: "faint" }, word("about-text")),
        el("button", { id: "download", class: "main", onclick: download }, word("download"))));
  }
}
