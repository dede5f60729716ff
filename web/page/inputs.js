// Turns the keyboard, the drawn buttons and game pads into presses, as the laptop's window does.

import { hasSlid, isInView, showButton } from "./face.js";
import { watchPads } from "./pads.js";

const BY_POSITION = { KeyX: "A", KeyZ: "B" };
const BY_NAME = {
  enter: "A", " ": "A", a: "A",
  backspace: "B", b: "B",
  s: "START",
  tab: "SELECT", h: "SELECT",
  arrowup: "UP", arrowdown: "DOWN", arrowleft: "LEFT", arrowright: "RIGHT",
};
// The Tab of an Alt+Tab can arrive just after the focus, and would take a hint.
const STRAY_TAB_MS = 200;
const HOLD_MS = 300;

const handheld = document.getElementById("handheld");

export class Inputs {
  #held = new Map(); // a button is down while anything holds it
  #focusedAt = -Infinity;
  #steering = false; // the game's keys or a pointer are in use, and not a screen reader's

  /** `game` is told to `setButton(button, down)`, `leave()` or `answer(index)`, and asked if it `hasHint()`. */
  constructor(game) {
    this.game = game;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#hold(event.code, null));
    addEventListener("focus", () => (this.#focusedAt = performance.now()));
    addEventListener("blur", () => this.#releaseAll()); // the releases will never come
    handheld.addEventListener("click", (event) => (this.#steering ||= event.detail > 0));
    addEventListener("focusin", (event) => (this.#steering &&= event.target === handheld));
    for (const button of handheld.querySelectorAll("[data-button]")) this.#wire(button);
    watchPads((holder, button) => this.#hold(holder, button));
  }

  #hold(holder, button) {
    const before = this.#held.get(holder) ?? null;
    if (before === button) return;
    const isDown = (name) => [...this.#held.values()].includes(name);
    this.#held.delete(holder);
    if (before && !isDown(before)) this.#change(before, false);
    if (!button) return;
    if (!isDown(button)) this.#change(button, true);
    this.#held.set(holder, button);
  }

  #change(button, down) {
    showButton(button, down);
    this.game.setButton(button, down);
  }

  #releaseAll() {
    for (const holder of [...this.#held.keys()]) this.#hold(holder, null);
  }

  #keyDown(event) {
    const key = event.key.toLowerCase();
    const button = BY_POSITION[event.code] ?? BY_NAME[key];
    // macOS reports no key going up while Command is down.
    if (event.metaKey) this.#releaseAll();
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    // A hint counts as help, so someone who is tabbing through the page must not take one.
    if (key === "tab" && (event.shiftKey || !this.#steering || !this.game.hasHint())) return;
    // The rest of the page keeps the keys that it needs, and all of them once the game is scrolled off.
    if (!isInView() || event.target.closest("dialog, input")) return;
    if (key === "escape" && !event.repeat) this.game.leave();
    if (/^Digit[1-9]$/.test(event.code)) this.game.answer(event.code.at(-1) - 1);
    if (!button) return;
    const onControl = event.target !== handheld && event.target !== document.body;
    if (onControl && ["tab", "enter", " "].includes(key)) return;
    event.preventDefault();
    handheld.focus({ preventScroll: true });
    this.#steering = true;
    const stray = key === "tab" && performance.now() - this.#focusedAt < STRAY_TAB_MS;
    if (!event.repeat && !stray) this.#hold(event.code, button);
  }

  #tap(holder, button) {
    for (const state of [button, null]) this.#hold(holder, state);
  }

  /** A mouse presses at once. A finger may be starting to scroll, so it presses as it lifts. */
  #wire(element) {
    const button = element.dataset.button;
    let pointed = false;
    let finger = null; // where it came down, until it moves away or presses
    let timer;
    const forget = () => {
      clearTimeout(timer);
      finger = null;
    };
    element.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      pointed = true;
      element.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse") return this.#hold(event.pointerId, button);
      forget();
      finger = event;
      if (!element.closest("#cross")) return;
      timer = setTimeout(() => {
        forget();
        this.#hold(event.pointerId, button); // an arrow that is held repeats
      }, HOLD_MS);
    });
    element.addEventListener("pointermove", (event) => finger && hasSlid(finger, event) && forget());
    for (const type of ["pointerup", "pointercancel"]) {
      element.addEventListener(type, (event) => {
        if (finger && type === "pointerup") this.#hold(event.pointerId, button);
        pointed &&= type === "pointerup"; // no click follows a swipe
        forget();
        this.#hold(event.pointerId, null);
      });
    }
    element.addEventListener("click", () => {
      // A screen reader clicks without a pointer.
      if (!pointed) this.#tap(element, button);
      pointed = false;
    });
    // Focus stays on the handheld, or Enter would go to the button last clicked.
    element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      handheld.focus({ preventScroll: true });
    });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
