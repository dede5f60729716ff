// The handheld's nvm, in localStorage. A tab writes only over what it has itself read or written.

const KEY = "twotenjack.save";
const WARNED = "twotenjack.warned";

export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

function stored() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return ""; // storage is refused, which the first write will report
  }
}

/** Ask the browser not to erase the site's data by itself, and say whether it has agreed. */
async function isKept() {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    return false; // there is nobody to ask without HTTPS
  }
}

export class Store {
  /** The newest save, in hex, even if it could not be stored. */
  latest = "";
  #seen = "";
  #written = false;
  #asked = false;
  #atRisk = false;

  /** `onRefused` hears that nothing can be stored, and `onAtRisk` that it may later be erased. */
  constructor(onRefused, onAtRisk) {
    Object.assign(this, { onRefused, onAtRisk });
    this.read();
  }

  read() {
    this.#seen = stored();
    this.latest = toHex(fromHex(this.#seen));
  }

  /** Has another tab saved since? Storage that was merely cleared holds nothing to protect. */
  get overtaken() {
    const now = stored();
    return now !== "" && now !== this.#seen;
  }

  get unstored() {
    return this.latest !== stored();
  }

  write(hex) {
    if (this.overtaken) return false;
    const failedBefore = this.latest !== this.#seen;
    this.latest = hex;
    try {
      localStorage.setItem(KEY, hex);
    } catch {
      if (!failedBefore) this.onRefused();
      return false;
    }
    this.#seen = hex;
    this.#written = true;
    return true;
  }

  /** Once there is something to keep. Firefox puts the question to the player. */
  async askToKeep() {
    if (this.#asked || !this.#written) return;
    this.#asked = true;
    this.#atRisk = !(await isKept());
    if (this.#atRisk) this.onAtRisk();
  }

  /** True once in each browser that may erase the save. */
  takeWarning() {
    try {
      if (!this.#atRisk || localStorage.getItem(WARNED)) return false;
      localStorage.setItem(WARNED, "yes");
      return true;
    } catch {
      return false; // storage is full, which the next write will report
    }
  }

  /** The game writes only what has changed, so it cannot tell that the site's data was cleared. */
  restore() {
    if (this.#seen === "" || stored() !== "") return;
    this.#seen = "";
    if (!this.write(this.latest)) this.onRefused();
  }
}
