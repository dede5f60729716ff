// Game pads. They send no events for their buttons, so they are polled while there is one.

// On a pad with no standard layout, the higher numbers may be anything.
const ANY_BUTTONS = { 0: "A", 1: "B", 8: "SELECT", 9: "START" };
const STANDARD_BUTTONS = { ...ANY_BUTTONS, 12: "UP", 13: "DOWN", 14: "LEFT", 15: "RIGHT" };
const AXES = [["LEFT", "RIGHT"], ["UP", "DOWN"]];
// Some pads put their cross on one axis: from -1 for up, clockwise in eight steps. It rests past 1.
const CROSS = ["UP", null, "RIGHT", null, "DOWN", null, "LEFT", null];
const CROSS_RESTS = 1.1;
// A stick lets go nearer the middle than it takes hold, so that a tremble is one press.
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;
const SCAN_MS = 25;
// Merely listening for a pad costs Chromium 2% of a core, so stop when nobody is there.
const LISTEN_MS = 60000;

function connected() {
  try {
    return document.hidden ? [] : [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return []; // the host forbids game pads, or the browser has none
  }
}

/** `hold(holder, button)` is told what each part of each pad holds, or null. */
export function watchPads(hold) {
  let held = new Map();
  const centred = new Set(); // an axis that has never been near its middle is a trigger or a pedal
  const crosses = new Set();
  let everSeen = false;
  let scanTimer;
  let listenTimer;

  function scan() {
    clearTimeout(scanTimer);
    const pads = connected();
    const before = held;
    held = new Map();
    for (const pad of pads) {
      const standard = pad.mapping === "standard";
      for (const [index, button] of Object.entries(standard ? STANDARD_BUTTONS : ANY_BUTTONS)) {
        if (pad.buttons[index]?.pressed) held.set(`pad ${pad.index} button ${index}`, button);
      }
      pad.axes.forEach((value, axis) => {
        const holder = `pad ${pad.index} ${pad.id} axis ${axis}`;
        if (value > CROSS_RESTS) crosses.add(holder);
        if (Math.abs(value) < STICK_RELEASE) centred.add(holder);
        if (crosses.has(holder)) {
          const button = value && CROSS[Math.round((value + 1) * 3.5)]; // 0 is no reading yet
          if (button) held.set(holder, button);
        } else if (AXES[axis] && (standard || centred.has(holder))) {
          const button = AXES[axis][Number(value > 0)];
          const needed = before.get(holder) === button ? STICK_RELEASE : STICK_PRESS;
          if (Math.abs(value) > needed) held.set(holder, button);
        }
      });
    }
    for (const holder of new Set([...before.keys(), ...held.keys()])) {
      if (held.get(holder) !== before.get(holder)) hold(holder, held.get(holder) ?? null);
    }
    everSeen ||= pads.length > 0;
    if (pads.length) scanTimer = setTimeout(scan, SCAN_MS);
  }

  function listen() {
    addEventListener("gamepadconnected", scan);
    clearTimeout(listenTimer);
    listenTimer = setTimeout(() => everSeen || removeEventListener("gamepadconnected", scan), LISTEN_MS);
  }

  function lookAgain() {
    listen();
    scan();
  }

  for (const type of ["keydown", "pointerdown", "pointermove"]) addEventListener(type, listen);
  addEventListener("focus", lookAgain);
  document.addEventListener("visibilitychange", lookAgain);
  lookAgain();
}
