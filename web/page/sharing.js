// The save as a file, to download and to load.

import { fromHex, toHex } from "./storage.js";

const NVM_SIZE = 8192;

const byId = (id) => document.getElementById(id);

export function onClick(id, action) {
  byId(id).disabled = false;
  byId(id).addEventListener("click", action);
}

export function showGame() {
  scrollTo(0, 0);
  byId("handheld").focus({ preventScroll: true });
}

function agreesToReplace() {
  const dialog = byId("replace");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export function offerSaveFile(page, loop) {
  const { bridge, store } = loop;

  function download() {
    loop.takeOver();
    loop.save();
    if (!store.latest) return page.notify("noSave");
    const nvm = new Uint8Array(NVM_SIZE).fill(0xff);
    nvm.set(fromHex(store.latest));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([nvm], { type: "application/octet-stream" }));
    link.download = "twotenjack.nvm";
    link.click();
  }

  async function load(file) {
    const unreadable = () => new ArrayBuffer(0);
    const data = file.size > NVM_SIZE ? unreadable() : await file.arrayBuffer().catch(unreadable);
    const hex = toHex(new Uint8Array(data));
    const verdict = bridge.judge_save(hex);
    if (verdict !== "whole") return page.notify(verdict === "newer" ? "newerFile" : "wrongFile");
    loop.takeOver();
    loop.save();
    if (store.latest && !(await agreesToReplace())) return;
    loop.takeOver();
    // As it is, so that the game itself says what it takes up or mends.
    if (store.write(hex)) page.mention("loaded");
    else page.notify("cannotSave");
    loop.restart();
    showGame();
  }

  onClick("download", download);
  onClick("load", () => byId("file").click());
  byId("file").addEventListener("change", ({ target }) => {
    const [file] = target.files;
    target.value = ""; // or choosing the same file again would do nothing
    if (file) load(file);
  });
}
