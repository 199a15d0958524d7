// Hands the app every finger, the mouse, the keys and dropped files.

/** @import { Page } from "./page.js" */

/** CSS pixels to a wheel's line. */
const LINE = 20;
/** With Ctrl or Cmd these are the app's. Every other such key stays the browser's. */
const SHORTCUTS = /^Key[ZYC]$|^[zyc]$/i;

/**
 * While one button of a mouse is down, a browser reports another's press or release as a move.
 * @param {PointerEvent} event
 */
function typeOf({ type, pointerType, button, buttons }) {
  if (type !== "pointermove" || pointerType !== "mouse" || button < 0) return type;
  return buttons & ([1, 4, 2][button] ?? 0) ? "pointerdown" : "pointerup";
}

/** @param {Page} page */
export function listen(page) {
  const { canvas } = page.screen;

  /** @param {PointerEvent} event */
  const point = (event) => {
    const { pointerType, pointerId, button } = event;
    const type = typeOf(event);
    const isLift = type === "pointerup";
    if (type === "pointerdown" && pointerType === "mouse") canvas.setPointerCapture(pointerId);
    page.turn(
      (app) => {
        if (pointerType === "mouse")
          return app.mouse(type, button, event.clientX, event.clientY, event.ctrlKey, event.shiftKey);
        if (type === "pointerleave") return;
        // The browser gathers the samples of a frame into one event.
        const gathered = type === "pointermove" ? (event.getCoalescedEvents?.() ?? []) : [];
        for (const { clientX, clientY, timeStamp } of gathered.length ? gathered : [event]) {
          app.touch(type, pointerId, clientX, clientY, timeStamp);
        }
      },
      isLift || type === "pointercancel",
    );
    if (isLift) page.noteGesture();
  };
  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerleave",
  ])) {
    canvas.addEventListener(type, point);
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // iOS would otherwise zoom at a double tap, and show its magnifier at a long press.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const unit = [1, LINE, innerHeight][event.deltaMode] ?? 1;
    const { clientX, clientY, deltaX, deltaY, shiftKey } = event;
    page.turn((app) =>
      app.wheel(clientX, clientY, -deltaX * unit, -deltaY * unit, event.ctrlKey || event.metaKey, shiftKey),
    );
  });

  window.addEventListener("keydown", (event) => {
    const { key, code, shiftKey, repeat } = event;
    const isTyped = event.getModifierState("AltGraph");
    const control = (event.ctrlKey || event.metaKey) && !isTyped;
    if ((event.altKey && !isTyped) || (control && !SHORTCUTS.test(/^[a-z]$/i.test(key) ? key : code))) return;
    page.turn((app) => app.key(key, code, control, shiftKey, repeat) && event.preventDefault(), true);
    page.noteGesture();
  });

  // This event carries the clipboard's text. Reading it any other way needs the player's permission.
  window.addEventListener("paste", (event) => {
    page.pasted = event.clipboardData?.getData("text/plain");
    page.turn((app) => app.key("v", "KeyV", true, false, false), true);
    page.pasted = undefined;
  });

  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) page.turn((app) => app.takeDropped(page.store.pick(file)));
  });
}
