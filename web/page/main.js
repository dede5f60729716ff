// Wires the page to the game, and turns its loop from a timer.

import { Back } from "./back.js";
import * as face from "./face.js";
import { Inputs } from "./inputs.js";
import { Links, today } from "./links.js";
import { startMachine } from "./machine.js";
import { watchScreen } from "./pointing.js";
import { Reader } from "./reader.js";
import { offerSaveFile } from "./sharing.js";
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
    this.links = new Links(page, this);
  }

  /** Switch the handheld on again, with the save as it now stands. */
  restart() {
    this.#stopped = false;
    this.bridge.power_on();
    this.page.cover("");
    this.links.reopen();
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
      this.links.settle();
      if (!this.bridge.is_at_a_break()) this.page.withdraw("atRisk"); // it may lie over the hand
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
      this.#warnAtABreak();
      this.updates.apply();
    }, SAVE_AFTER_MS);
  }

  async #warnAtABreak() {
    if (!this.bridge.is_at_a_break()) return;
    await this.store.askToKeep();
    if (this.bridge.is_at_a_break() && this.store.takeWarning()) this.page.notify("atRisk");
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

/** What the player's hands may ask of the game. A tab that has stopped takes only A, to go on. */
function controlsOf(loop, reader) {
  const { bridge } = loop;
  const whenLive = (action) => (...details) => {
    if (loop.isLive()) action(...details);
    loop.turn();
  };
  return {
    setButton(button, down) {
      if (loop.isLive()) bridge.set_button(button, down);
      else if (down && button === "A") loop.takeOver();
      loop.turn();
    },
    click: whenLive((x, y, touch) => bridge.pointer.click(x, y, touch)),
    hover: (x, y) => bridge.pointer.hover(x, y),
    pickUp: whenLive((x, y, touch) => bridge.pointer.pick_up(x, y, touch)),
    drag: whenLive((x, y) => bridge.pointer.drag(x, y)),
    drop: whenLive((x, y) => bridge.pointer.drop(x, y)),
    choose: whenLive((index, name, pointed) => bridge.pointer.choose(index, name, pointed)),
    leave: whenLive(() => bridge.pointer.leave()),
    answer: (index) => reader.answer(index),
    hasHint: () => reader.hasHint,
  };
}

export async function start(page) {
  face.prepare();
  const speaker = new Speaker();
  const reader = new Reader();
  const back = new Back(() => controls.leave());
  const store = new Store(
    () => page.notify("cannotSave"),
    () => (document.getElementById("keeping").hidden = false),
  );
  const bridge = await startMachine({
    languages: page.languages.join(" "),
    ticks: () => Math.floor(performance.now()) % 2 ** 29,
    random: (count) => toHex(crypto.getRandomValues(new Uint8Array(count))),
    read_save: () => store.latest,
    write_save: (hex) => store.write(hex),
    today,
    share: (words) => loop.links.askName(words),
    play: (tune, loudness) => speaker.play(fromHex(tune), loudness),
    stop: () => speaker.stop(),
    show_lights: (pixels) => face.showLights(fromHex(pixels)),
    paint(frame) {
      face.paint(frame);
      loop.saveSoon();
    },
    show_status(backlight, language) {
      face.setBacklight(backlight);
      if (language !== document.documentElement.lang) page.speak(language);
    },
    show_description(json) {
      const shown = JSON.parse(json);
      reader.show(shown);
      back.allow(shown.canLeave);
    },
  });
  page.hasLoaded = true;
  store.read(); // another tab may have saved while this one was loading
  const loop = new Loop(page, bridge, store);
  loop.restart();

  for (const type of ["keydown", "pointerup"]) addEventListener(type, () => speaker.allow(), true);
  const controls = controlsOf(loop, reader);
  new Inputs(controls);
  watchScreen(controls);
  document.getElementById("take-over").addEventListener("click", () => loop.takeOver());
  addEventListener("storage", () => loop.isLive());
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => loop.save());
  document.addEventListener("visibilitychange", () => (document.hidden ? loop.save() : loop.turn()));
  offerSaveFile(page, loop);
  loop.links.start();
}
