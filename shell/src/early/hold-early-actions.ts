import { isEarly, onAreaLive } from "./live-areas";
import { recordIntent } from "./record-intent";
import { type Entry, type Field, readField, restoreField, writeText } from "./restore-field";

/** A filler may be asleep long after its page is live, so its buttons need no mark. */
const HELD_CONTROLS = "[data-early],[data-filler] :is(button,[role=button])";

interface Held {
  element: HTMLElement;
  /** Only a field has one. */
  entry?: Entry;
  /** What shows that a tap or a submit is waiting. */
  control?: HTMLElement | null;
}

/**
 * A page is visible well before it is live. Until an area is marked `data-live`, this records the
 * intents that the shopper expresses there, and holds the rest: typing and choosing, submits, and
 * taps on `data-early` controls. What is held is replayed in order when its area comes alive.
 */
export function holdEarlyActions(): void {
  let held: Held[] = [];
  let isReplaying = false;

  function drop(isDropped: (one: Held, index: number) => boolean): void {
    const dropped = held.filter(isDropped);
    for (const { control } of dropped) control?.removeAttribute("aria-busy");
    held = held.filter((one) => !dropped.includes(one));
  }

  /** A repeat replaces the first, unless an entry came between two taps, or a tap between two entries. */
  function hold(next: Held): void {
    const since = held.map(({ entry }) => !entry === !next.entry).lastIndexOf(false);
    drop(({ element }, index) => element === next.element && index > since);
    next.control?.setAttribute("aria-busy", "true");
    held.push(next);
  }

  function intercept(event: Event, element: HTMLElement, control: HTMLElement | null): void {
    if (recordIntent(element)) drop((one) => one.element === element);
    else if (isEarly(element)) hold({ element, control });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Hydration may have erased the text that the next letter belongs to. */
  function onBeforeInput({ target }: Event): void {
    const entry = held.filter(({ element }) => element === target).pop()?.entry;
    if (entry && entry.value !== (target as Field).value) writeText(target as Field, entry);
  }

  function onInput({ target }: Event): void {
    const field = target as Field;
    if (field.type === "file") return;
    if (isEarly(field)) hold({ element: field, entry: readField(field) });
    // The view has now heard something newer than what is held.
    else if (!isReplaying) drop(({ element }) => element === field);
  }

  function onClick(event: Event): void {
    const control = (event.target as Element).closest<HTMLButtonElement>(HELD_CONTROLS);
    // A submit button is held with its form, once the form's own checks have passed.
    if (!control || control.tagName === "FORM" || (control.form && control.type === "submit"))
      return;
    intercept(event, control, control);
  }

  function onSubmit(event: SubmitEvent): void {
    const form = event.target as HTMLFormElement;
    if (form.method !== "get") intercept(event, form, event.submitter);
  }

  /** One action per task, so that React has drawn each before the next. */
  function replayNext(): void {
    const next = held.find(({ element }) => !isEarly(element));
    if (!next) return;
    drop((one) => one === next);
    isReplaying = true;
    if (next.element.isConnected) replay(next);
    isReplaying = false;
    setTimeout(replayNext);
  }

  document.addEventListener("beforeinput", onBeforeInput, true);
  document.addEventListener("input", onInput, true);
  document.addEventListener("click", onClick, true);
  document.addEventListener("submit", onSubmit, true);
  document.addEventListener("reset", ({ target }) =>
    drop(({ element }) => (element as Field).form === target),
  );
  onAreaLive(() => setTimeout(replayNext));
}

function replay({ element, entry, control }: Held): void {
  if (entry) restoreField(element as Field, entry);
  else if (control) control.click();
  else (element as HTMLFormElement).requestSubmit();
}
