// The handheld's face: its size, the screen, the lights and the buttons.

const WIDTH = 160;
const HEIGHT = 128;
const USUAL_BACKLIGHT = 0.7;
const SLIDE = 14;

// The room that handheld.css needs, in its own units: for a whole layout, or under an upright screen.
const LAYOUTS = { wide: { width: 326, height: 204 }, low: { width: 300, height: 144 } };
const BUTTONS_BELOW = { width: 166, height: 146, leastUnit: 1.5 };
// A menu's row is 11 pixels of the screen, and a finger needs 24 of the page's.
const FINGER_PIXEL = 24 / 11;

const handheld = document.getElementById("handheld");
const screen = document.getElementById("screen");
const picture = new ImageData(WIDTH, HEIGHT);

/**
 * Give each of the screen's pixels a whole number of the device's, so that all are alike. If that
 * leaves a row too low for a finger, take all the room: a phone's pixels are too fine to show it.
 */
function pixelSize(room) {
  const whole = Math.max(1, Math.floor(room * devicePixelRatio)) / devicePixelRatio;
  return whole < FINGER_PIXEL && devicePixelRatio >= 2 ? room : whole;
}

function fit() {
  const root = document.documentElement;
  const desk = getComputedStyle(document.getElementById("desk")); // its padding clears a notch
  const width = root.clientWidth - parseFloat(desk.paddingLeft) - parseFloat(desk.paddingRight);
  const height = root.clientHeight;
  const layout = height > 1.1 * width ? "tall" : height < 500 ? "low" : "wide";
  let pixel, unit;
  if (layout === "tall") {
    // The screen comes first, and the buttons share what is left.
    const below = BUTTONS_BELOW;
    pixel = pixelSize(Math.min(width / WIDTH, (height - below.height * below.leastUnit) / HEIGHT));
    unit = Math.min(pixel, width / below.width, (height - HEIGHT * pixel) / below.height);
  } else {
    pixel = unit = pixelSize(Math.min(width / LAYOUTS[layout].width, height / LAYOUTS[layout].height));
  }
  root.dataset.layout = layout;
  root.style.setProperty("--pixel", `${pixel}px`);
  root.style.setProperty("--u", `${unit}px`);
}

export function prepare() {
  fit();
  addEventListener("resize", fit);
  // Two keys go by position, so name them as this keyboard does, where the browser can tell.
  navigator.keyboard?.getLayoutMap().then((names) => {
    for (const cap of document.querySelectorAll("[data-code]")) {
      cap.textContent = names.get(cap.dataset.code)?.toUpperCase() ?? cap.textContent;
    }
  }, console.warn);
}

/** RGB565, the low byte first. */
export function paint(frame) {
  const pixels = picture.data;
  for (let from = 0, to = 0; from < frame.length; from += 2, to += 4) {
    const colour = frame[from] | (frame[from + 1] << 8);
    pixels[to] = Math.floor(((colour >> 11) * 255) / 31);
    pixels[to + 1] = Math.floor((((colour >> 5) & 63) * 255) / 63);
    pixels[to + 2] = Math.floor(((colour & 31) * 255) / 31);
    pixels[to + 3] = 255;
  }
  screen.getContext("2d").putImageData(picture, 0, 0);
}

/** The eye sees half the light as far more than half as bright. */
export function setBacklight(level) {
  const light = ((level / USUAL_BACKLIGHT) ** 0.3).toFixed(2);
  screen.style.filter = light === "1.00" ? "" : `brightness(${light})`;
}

/** Green, red and blue for each light. The eye sees even the dimmest as bright. */
export function showLights(pixels) {
  document.querySelectorAll("#lights i").forEach((light, index) => {
    const [green, red, blue] = pixels.subarray(3 * index);
    const most = Math.max(red, green, blue);
    const hue = [red, green, blue].map((part) => Math.round(255 * (part / (most || 1)) ** 0.6));
    light.classList.toggle("lit", most > 0);
    light.style.color = `rgb(${hue.join(" ")})`;
  });
}

export function showButton(name, down) {
  handheld.querySelector(`[data-button=${name}]`).classList.toggle("down", down);
}

export function isInView() {
  const { top, height } = screen.getBoundingClientRect();
  return top + height / 2 > 0;
}

/** Whether a pointer has moved too far from where it came down to mean a tap. */
export function hasSlid(down, now, reach = SLIDE) {
  return Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) > reach;
}

/** The pixel of the screen that a pointer is on, which may lie beyond its edge. */
export function pixelAt({ clientX, clientY }) {
  const { left, top, width, height } = screen.getBoundingClientRect();
  return [((clientX - left) / width) * WIDTH, ((clientY - top) / height) * HEIGHT].map(Math.floor);
}
