// Double presses, by mouse, finger and key.
import { PHONE } from "./site.js";

/** Runs in the page. Events have the time that a test gives them, however slow the machine. */
export function holdEventTime() {
  window.eventTime = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.eventTime });
}

export const letTimePass = (page, milliseconds) =>
  page.evaluate((milliseconds) => {
    window.eventTime += milliseconds;
  }, milliseconds);

/** Each makes the first or the second press at a point. */
export const POINTERS = {
  mouse: {
    device: {},
    async press(page, { x, y }, clickCount) {
      if (clickCount === 1) await page.mouse.move(x, y);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    },
  },
  finger: { device: PHONE, press: (page, { x, y }) => page.touchscreen.tap(x, y) },
};

export async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
