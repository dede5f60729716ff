// Starts MicroPython, puts the game's files on its drive, and hands back web/bridge.py.

import { loadMicroPython } from "./micropython.js";

const FRAME = "/frame";

async function fetchGame() {
  const response = await fetch(new URL("game.json", import.meta.url));
  return response.json();
}

/** `host` is what web/host.pyi describes, but that `paint` is given the frame's bytes. */
export async function startMachine(host) {
  const [python, game] = await Promise.all([loadMicroPython({ stdout: console.log }), fetchGame()]);
  const put = (path, data) => {
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/${path}`, data);
  };
  for (const [path, text] of Object.entries(game.text)) put(path, text);
  for (const [path, base64] of Object.entries(game.binary)) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    put(path, bytes);
  }
  // This runtime shares no memory with JavaScript, so a frame passes through a file.
  const paint = () => host.paint(python.FS.readFile(FRAME));
  python.pyimport("web.layer").install();
  return python.pyimport("web.bridge").Bridge({ ...host, paint, frame_file: FRAME });
}
