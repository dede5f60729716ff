// Links into the page and out of it. extras/duels/link.py says what they hold.

import { onClick, showGame } from "./sharing.js";

const NAME = "twotenjack.name";
const DOUBLE_CLICK_MS = 500;

const byId = (id) => document.getElementById(id);
const typedName = () => byId("name").value.replace(/\p{Surrogate}/gu, ""); // half an emoji
const addressOf = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

/** The visitor's own date as a number, such as 261226 for 26 December 2026. */
export function today() {
  const now = new Date();
  return (now.getFullYear() % 100) * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
}

export class Links {
  #held = null; // a link that stays in the address, so that a reload opens it again
  #words = ""; // to send with the link that is waiting for a name
  #askedAt = 0;
  #hasTyped = false;

  constructor(page, loop) {
    Object.assign(this, { page, loop });
  }

  start() {
    onClick("copy-challenge", () => this.#copyGame("challenge", "noChallenge"));
    onClick("copy-record", () => this.#copyGame("record", "noRecord"));
    byId("sign-form").addEventListener("submit", () => this.#send());
    byId("name").addEventListener("input", () => this.#showDrawn());
    byId("sign-cancel").addEventListener("click", () => byId("sign").close());
    for (const type of ["click", "keydown"]) byId("sign").addEventListener(type, (event) => this.#dropStray(event), true);
    addEventListener("hashchange", () => this.#follow());
    this.#follow();
  }

  /** The game has been switched on again. */
  reopen() {
    if (this.#held) this.#open(this.#held);
  }

  /** Once a link's game is saved or its screens are left, a reload must not open it again. */
  settle() {
    const { bridge } = this.loop;
    // A broken one may be a later release's, which the page takes while it is at the title.
    if (!this.#held || (this.#held.isBroken ? bridge.at_title() : bridge.holds_link())) return;
    if (location.hash === this.#held.hash) history.replaceState(history.state, "", location.pathname + location.search);
    this.#held = null;
  }

  /** The game has a link to send. The click that gives the name also lets the share sheet open. */
  askName(words) {
    this.#words = words;
    this.#askedAt = performance.now();
    this.#hasTyped = false;
    try {
      byId("name").value = localStorage.getItem(NAME) ?? "";
    } catch {
      // The name is then only remembered until a reload.
    }
    this.#showDrawn();
    byId("sign").showModal();
  }

  /** The game's font has few letters, so the sender is shown what becomes of the others. */
  #showDrawn() {
    const name = typedName().trim().replace(/\s+/g, " ");
    const drawn = this.loop.bridge.drawn_name(name);
    byId("drawn-name").textContent = drawn;
    byId("drawn-note").hidden = drawn === name;
  }

  /** The press that asked for the name may be doubled, or still held. That must not answer too. */
  #dropStray(event) {
    if (event.type === "keydown") this.#hasTyped ||= !event.repeat && event.key !== "Enter";
    const stray = event.type === "click" ? performance.now() - this.#askedAt < DOUBLE_CLICK_MS : event.repeat && !this.#hasTyped;
    if (!stray) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #follow() {
    // This undoes %2F and the like, and never fails as decodeURIComponent can.
    const fragment = location.hash.slice(1).replace(/=|%(25)*3D/i, "="); // some apps escape even the =
    const [[kind, text] = ["", ""]] = new URLSearchParams(fragment);
    if (!text && !this.loop.bridge.is_link(kind)) return; // an ordinary anchor
    this.#held = null;
    byId("sign").close();
    this.loop.takeOver();
    this.#open({ kind, text, hash: location.hash });
    showGame();
    this.loop.turn();
  }

  #open(link) {
    this.#held = { ...link, isBroken: !this.loop.bridge.open_link(link.kind, link.text) };
    this.page.notify(this.#held.isBroken ? "brokenLink" : "");
  }

  #copyGame(kind, whenNone) {
    this.loop.takeOver();
    const fragment = this.loop.bridge.make_link(kind);
    if (fragment) this.#copy(addressOf(fragment));
    else this.page.notify(whenNone);
  }

  async #send() {
    const name = typedName();
    try {
      localStorage.setItem(NAME, name);
    } catch {
      // As in askName.
    }
    const url = addressOf(this.loop.bridge.named_link(name));
    const text = `${this.#words} ${url}`.trim();
    try {
      // iOS is reported to drop an address that comes beside a text.
      await navigator.share(this.#words ? { text } : { url });
    } catch (error) {
      // Either the player thought better of it, or this browser has no share sheet.
      if (error.name !== "AbortError") this.#copy(text);
    }
  }

  async #copy(text) {
    const box = byId("link");
    box.value = text;
    box.hidden = false;
    try {
      await navigator.clipboard.writeText(text);
      this.page.mention("copied");
    } catch {
      box.focus(); // there is no clipboard without HTTPS
      box.select();
      this.page.notify("copyByHand");
    }
  }
}
