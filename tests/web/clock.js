// Time passes only when a test says so, so that a slow machine plays as a quick one does.
{
  let now = 0;
  let made = 0;
  let shortest = 0;
  const timers = new Map();
  window.realTimers = [setTimeout.bind(window), clearTimeout.bind(window)];
  performance.now = () => now;
  window.setTimeout = (action, delay = 0) => {
    timers.set(++made, { due: now + (delay && Math.max(delay, shortest)), action });
    return made;
  };
  window.clearTimeout = (timer) => timers.delete(timer);

  /** Returns how many timers ran. One that is set meanwhile waits for no time, or for `frame` or more. */
  window.spend = (milliseconds, frame = 0) => {
    shortest = frame;
    const end = now + milliseconds;
    for (let ran = 0; ran < 100000; ran++) {
      const [next] = [...timers].sort((one, other) => one[1].due - other[1].due);
      if (!next || next[1].due > end) {
        [now, shortest] = [end, 0];
        return ran;
      }
      timers.delete(next[0]);
      now = next[1].due;
      next[1].action();
    }
    throw new Error("the page never rests");
  };
}
