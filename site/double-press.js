// The second half of a double press never acts on something that has just appeared, moved or
// changed its name. This listens at the window, ahead of both apps and the editor.
//
// A control is covered if what it acts on is in its name, or if it is keyed by that. One whose name
// counts its own presses, as a bet's does, lies inside an element with `data-repeats`.

/** For fingers and keys. A mouse has the system's own setting. */
const MILLISECONDS_APART = 500;
const PIXELS_APART = 32;
/** Less than any control is wide, so that none near a finger is missed. */
const PIXELS_BETWEEN_LOOKS = 16;
/** A control may shift this far to show that it is pressed. */
const PIXELS_OF_PLAY = 3;
const CONTROLS = "a, button, input, label, select, summary, textarea, [contenteditable]";

/** @typedef {{ name: string, x: number, y: number }} Look */
/**
 * The last press that was let through, and how the controls in its reach looked just before it.
 * @type {{ by: string, time: number, x: number, y: number, looks: Map<Element, Look> } | undefined}
 */
let first;
/**
 * While a pointer's second press lasts, the looks that it is held to.
 * @type {Map<Element, Look> | undefined}
 */
let expected;
let pointerType = "mouse";

/** @param {EventTarget | null} target */
function controlAt(target) {
  const element = target instanceof Element ? target : document.documentElement;
  const control = element.closest(CONTROLS) ?? element;
  return control instanceof HTMLLabelElement ? (control.control ?? control) : control;
}

/**
 * @param {Element} control
 * @returns {Look}
 */
function lookOf(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  let name = "";
  if (control.matches(CONTROLS) && !control.closest("[data-repeats]")) {
    name = `${control.getAttribute("aria-label") ?? control.textContent} ${control.getAttribute("href")}`;
  }
  return { name, x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {MouseEvent} event
 * @param {number} reach
 */
function looksAround({ target, clientX, clientY }, reach) {
  const controls = new Set([controlAt(target)]);
  for (let right = -reach; right <= reach; right += PIXELS_BETWEEN_LOOKS) {
    for (let down = -reach; down <= reach; down += PIXELS_BETWEEN_LOOKS) {
      controls.add(controlAt(document.elementFromPoint(clientX + right, clientY + down)));
    }
  }
  // What shows beside a sheet may lie under it too.
  const sheet = controlAt(target).closest(":popover-open") ?? document;
  const near = [...controls].filter((control) => sheet.contains(control));
  return new Map(near.map((control) => [control, lookOf(control)]));
}

/** @param {MouseEvent} event */
function isSecondPress({ detail, timeStamp, clientX, clientY }) {
  if (first?.by !== pointerType) return false;
  if (Math.hypot(clientX - first.x, clientY - first.y) > PIXELS_APART) return false;
  return pointerType === "mouse" ? detail > 1 : timeStamp - first.time < MILLISECONDS_APART;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Each event of a press is judged by itself, because a slow page can change during the press.
 * @param {MouseEvent} event
 */
function guardPointer(event) {
  // A click that a key or a script makes has no count.
  if (!expected || event.detail === 0) return;
  const control = controlAt(event.target);
  const before = expected.get(control);
  const now = lookOf(control);
  if (before?.name !== now.name) return swallow(event);
  if (Math.hypot(now.x - before.x, now.y - before.y) > PIXELS_OF_PLAY) swallow(event);
}

/**
 * A tap ends in the mouse's events too.
 * @param {MouseEvent} event
 */
function beginPress(event) {
  expected = isSecondPress(event) ? first?.looks : undefined;
  guardPointer(event);
  if (event.defaultPrevented) return;
  const looks = looksAround(event, pointerType === "mouse" ? 0 : PIXELS_APART);
  first = { by: pointerType, time: event.timeStamp, x: event.clientX, y: event.clientY, looks };
}

/**
 * A key acts on what has the focus, wherever that has moved to.
 * @param {KeyboardEvent} event
 */
function guardKey(event) {
  if (event.key !== "Enter" && event.key !== " ") return forgetPress();
  const control = controlAt(event.target);
  const look = lookOf(control);
  if (first?.by === event.key) {
    const isSecond = event.repeat || event.timeStamp - first.time < MILLISECONDS_APART;
    if (isSecond && first.looks.get(control)?.name !== look.name) return swallow(event);
  }
  first = { by: event.key, time: event.timeStamp, x: 0, y: 0, looks: new Map([[control, look]]) };
}

/** Typing between two presses of a key makes them two. */
function forgetPress() {
  if (first?.by === "Enter" || first?.by === " ") first = undefined;
}

/** @param {PointerEvent} event */
function notePointer(event) {
  pointerType = event.pointerType;
  expected = undefined;
}

addEventListener("pointerdown", notePointer, true);
addEventListener("mousedown", beginPress, true);
addEventListener("click", guardPointer, true);
addEventListener("keydown", guardKey, true);
addEventListener("beforeinput", forgetPress, true);
