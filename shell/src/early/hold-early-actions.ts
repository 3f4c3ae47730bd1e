type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/**
 * A page is visible well before it is live. Until an area is marked `data-live`, this holds what
 * the shopper does there: typing and choosing, submits, and taps on `data-early` controls. Each is
 * replayed once, in order, when the area announces itself with a `live` event.
 * Inlined as text: it may use nothing from outside its own body.
 */
export function holdEarlyActions(): void {
  const held = new Map<Element, () => void>();
  const isEarly = (element: Element): boolean =>
    element.closest("[data-area]")?.hasAttribute("data-live") === false;

  function holdAction(
    event: Event,
    target: Element,
    control: Element | null,
    replay: () => void,
  ): void {
    event.preventDefault();
    event.stopPropagation();
    control?.setAttribute("aria-busy", "true");
    held.delete(target);
    held.set(target, () => {
      control?.removeAttribute("aria-busy");
      replay();
    });
  }

  /** React notices a change only when it is written past the setter that React puts on a field. */
  function restore(field: Field, property: "value" | "checked", value: string | boolean): void {
    Reflect.set(field, property, property === "value" ? "" : !value);
    if (property === "checked") {
      field.click();
      return;
    }
    Reflect.set(Object.getPrototypeOf(field), property, value, field);
    field.dispatchEvent(
      new Event(field.tagName === "SELECT" ? "change" : "input", { bubbles: true }),
    );
  }

  function onInput(event: Event): void {
    const field = event.target as HTMLInputElement;
    if (!isEarly(field) || field.type === "file") return;
    const property = field.type === "radio" || field.type === "checkbox" ? "checked" : "value";
    const value = field[property];
    held.delete(field);
    held.set(field, () => restore(field, property, value));
  }

  function onClick(event: Event): void {
    const control = (event.target as Element).closest<HTMLButtonElement>("[data-early]");
    if (!control || !isEarly(control)) return;
    // A submit button is held with its form, once the form's own checks have passed.
    if (control.tagName === "FORM" || (control.form && control.type === "submit")) return;
    holdAction(event, control, control, () => control.click());
  }

  function onSubmit(event: SubmitEvent): void {
    const form = event.target as HTMLFormElement;
    if (!isEarly(form) || form.method === "get") return;
    const button = event.submitter;
    holdAction(event, form, button, () => (button ? button.click() : form.requestSubmit()));
  }

  /** One action per task, so that React has drawn each before the next. */
  function replayNext(): void {
    const next = [...held].find(([element]) => !isEarly(element));
    if (!next) return;
    const [element, replay] = next;
    held.delete(element);
    if (element.isConnected) replay();
    setTimeout(replayNext);
  }

  document.addEventListener("input", onInput, true);
  document.addEventListener("click", onClick, true);
  document.addEventListener("submit", onSubmit, true);
  document.addEventListener("live", () => setTimeout(replayNext));
}
