// After 16 ms of drawing, Yew pauses, and effects and child components wait for a timer. Left to
// the machine's speed that would happen by chance, so each test runs one of these in its page.

/** The clock stands still while a script runs, as on a very fast machine. */
export function neverPause() {
  const now = Date.now;
  let held;
  Date.now = () => {
    queueMicrotask(() => {
      held = undefined;
    });
    held ??= now();
    return held;
  };
}

/** Any drawing seems to take 16 ms, and every pause lasts past a frame, as on a slow phone. */
export function alwaysPause() {
  const [now, startTimer] = [Date.now, setTimeout];
  let readings = 0;
  Date.now = () => now() + 16 * readings++;
  window.setTimeout = (run, delay) =>
    delay === 0 ? requestAnimationFrame(() => startTimer(run)) : startTimer(run, delay);
}
