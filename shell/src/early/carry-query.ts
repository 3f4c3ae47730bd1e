import { isEarly, onAreaLive } from "./live-areas";

const MARKED = "[data-early-query]";

/**
 * A list's filters live in its address, so that is where an early choice is recorded. A field in a
 * form marked `data-early-query` changes the address at once, and marked forms and links carry it on.
 */
export function carryQuery(): void {
  let changed: HTMLInputElement[] = [];
  /** The address that the document was made for, and what it has been changed to. */
  let served = location.href;
  let written = served;
  /** The list that is loading, which a further choice must add to. */
  let destination: string | undefined;

  function withChoices(href: string): string {
    const url = new URL(href);
    const { searchParams: query } = url;
    for (const { name, value, type, checked } of changed) {
      const isOneOfMany = type === "checkbox";
      const values = isOneOfMany ? query.getAll(name).filter((other) => other !== value) : [];
      if (isOneOfMany ? checked : value) values.push(value);
      query.delete(name);
      for (const one of values) query.append(name, one);
    }
    return url.href;
  }

  function open(href: string): void {
    destination = withChoices(href);
    location.assign(destination);
  }

  document.addEventListener("change", ({ target }) => {
    const field = target as HTMLInputElement;
    const isChoice = field.type === "checkbox" || field.tagName === "SELECT";
    if (!isChoice || !field.form?.matches(MARKED) || !isEarly(field)) return;
    if (changed.length === 0) served = location.href;
    changed.push(field);
    if (destination) return open(destination);
    const url = new URL(withChoices(served));
    url.searchParams.delete("page");
    written = url.href;
    history.replaceState(history.state, "", written);
  });

  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.matches(MARKED) || !isEarly(form)) return;
    event.preventDefault();
    const query = new URLSearchParams(new FormData(form) as never);
    const button = event.submitter as HTMLButtonElement | null;
    if (button?.name) query.set(button.name, button.value);
    open(`${form.action}?${query}`);
  });

  document.addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>(`a${MARKED}`);
    if (link && changed[0]?.isConnected) link.href = withChoices(link.href);
  });

  // The choices are about to be replayed, and the view will then move to their address itself.
  onAreaLive(() => {
    if (!changed[0] || isEarly(changed[0])) return;
    if (location.href === written) history.replaceState(history.state, "", served);
    changed = [];
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) destination = undefined;
  });
}
