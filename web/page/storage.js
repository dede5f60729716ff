// The handheld's nvm, in localStorage. A tab writes only over what it has itself read or written.

const KEY = "twotenjack.save";

export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

function stored() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return ""; // storage is refused, which the first write will report
  }
}

export class Store {
  /** The newest save, in hex, even if it could not be stored. */
  latest = "";
  #seen = "";

  constructor(onRefused) {
    this.onRefused = onRefused;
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
    return true;
  }
}
