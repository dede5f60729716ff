// Wires the page to the game, and turns its loop from a timer.

import * as face from "./face.js";
import { Inputs } from "./inputs.js";
import { startMachine } from "./machine.js";
import { offerLinks, offerSaveFile } from "./sharing.js";
import { Speaker } from "./speaker.js";
import { Store, fromHex, toHex } from "./storage.js";
import { Updates } from "./updates.js";

const SAVE_AFTER_MS = 300;

class Loop {
  #timer;
  #saveTimer;
  #stopped = false;

  constructor(page, bridge, store) {
    Object.assign(this, { page, bridge, store });
    this.updates = new Updates(() => this.#canReload());
  }

  /** Switch the handheld on again, with the save as it now stands. */
  restart() {
    this.#stopped = false;
    this.bridge.power_on();
    this.page.cover("");
    this.turn();
  }

  /** True if this tab may play. One that another tab has overtaken stops until it is asked. */
  isLive() {
    if (!this.#stopped && this.store.overtaken) {
      this.#stopped = true;
      this.page.cover("otherTab");
    }
    return !this.#stopped;
  }

  /** Make this the tab that plays, from the newest save. */
  takeOver() {
    if (this.isLive()) return;
    this.store.read();
    this.restart();
  }

  turn() {
    clearTimeout(this.#timer);
    if (document.hidden || !this.isLive()) return;
    try {
      const wait = this.bridge.turn();
      this.#timer = setTimeout(() => this.turn(), wait);
    } catch (error) {
      this.#stopped = true;
      this.page.fail(error);
    }
  }

  /** The picture has changed. Save once it rests, so that even a killed browser loses nothing. */
  saveSoon() {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(() => {
      this.save();
      this.store.restore();
      this.updates.apply();
    }, SAVE_AFTER_MS);
  }

  save() {
    if (this.isLive()) this.bridge.save();
  }

  #canReload() {
    this.save();
    const asking = document.querySelector("dialog[open]");
    return this.isLive() && this.bridge.at_title() && !this.store.unstored && !asking;
  }
}

function wireScreen(loop) {
  const screen = document.getElementById("screen");
  let touch = false; // not every browser tells a click what made it
  screen.addEventListener("pointerdown", (event) => (touch = event.pointerType !== "mouse"));
  screen.addEventListener("click", (event) => {
    if (!loop.isLive()) return;
    loop.bridge.click(...face.pixelAt(event), touch);
    loop.turn();
  });
  screen.addEventListener("pointermove", (event) => {
    screen.classList.toggle("target", loop.isLive() && loop.bridge.is_target(...face.pixelAt(event)));
  });
}

export async function start(page) {
  face.prepare();
  const speaker = new Speaker();
  const store = new Store(
    () => page.notify("cannotSave"),
    () => document.querySelectorAll("#at-risk, #keeping").forEach((words) => (words.hidden = false)),
  );
  const bridge = await startMachine({
    languages: page.languages.join(" "),
    ticks: () => Math.floor(performance.now()) % 2 ** 29,
    random: (count) => toHex(crypto.getRandomValues(new Uint8Array(count))),
    read_save: () => store.latest,
    write_save: (hex) => store.write(hex),
    play: (tune, loudness) => speaker.play(fromHex(tune), loudness),
    stop: () => speaker.stop(),
    show_lights: (pixels) => face.showLights(fromHex(pixels)),
    paint(frame) {
      face.paint(frame);
      loop.saveSoon();
    },
    show_status(backlight, language, message) {
      face.setBacklight(backlight);
      if (language !== document.documentElement.lang) page.speak(language);
      document.getElementById("spoken").textContent = message;
    },
  });
  store.read(); // another tab may have saved while this one was loading
  const loop = new Loop(page, bridge, store);
  loop.restart();

  for (const type of ["keydown", "pointerup"]) addEventListener(type, () => speaker.allow(), true);
  new Inputs((button, down) => {
    if (loop.isLive()) bridge.set_button(button, down);
    else if (down && button === "A") loop.takeOver();
    loop.turn();
  });
  wireScreen(loop);
  document.getElementById("take-over").addEventListener("click", () => loop.takeOver());
  addEventListener("storage", () => loop.isLive());
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => loop.save());
  document.addEventListener("visibilitychange", () => (document.hidden ? loop.save() : loop.turn()));
  offerSaveFile(page, loop);
  offerLinks(page, loop);
}
