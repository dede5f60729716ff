// The handheld's face: its size, the screen, the lights and the buttons.

const WIDTH = 160;
const HEIGHT = 128;
const USUAL_BACKLIGHT = 0.7;

// The room that each layout of handheld.css needs, in pixels of the screen.
const LAYOUTS = {
  wide: { width: 326, height: 204 },
  low: { width: 300, height: 144 },
  tall: { width: 166, height: 268 },
};

const handheld = document.getElementById("handheld");
const screen = document.getElementById("screen");
const picture = new ImageData(WIDTH, HEIGHT);

/** Give each of the screen's pixels a whole number of the device's, so that all are alike. */
function fit() {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const layout = height > 1.1 * width ? "tall" : height < 500 ? "low" : "wide";
  const room = Math.min(width / LAYOUTS[layout].width, height / LAYOUTS[layout].height);
  const pixel = Math.max(1, Math.floor(room * devicePixelRatio)) / devicePixelRatio;
  document.documentElement.dataset.layout = layout;
  document.documentElement.style.setProperty("--u", `${pixel}px`);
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

/** The pixel of the screen that a pointer is on. */
export function pixelAt({ clientX, clientY }) {
  const { left, top, width, height } = screen.getBoundingClientRect();
  const within = (part, size) => Math.min(size - 1, Math.max(0, Math.floor(part * size)));
  return [within((clientX - left) / width, WIDTH), within((clientY - top) / height, HEIGHT)];
}
