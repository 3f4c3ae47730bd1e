import type { KeyboardEvent } from "react";

const NEXT_FIELDS: Record<string, string> = {
  fullName: "email",
  email: "phone",
  phone: "address1",
};

/**
 * The keyboard's Next key goes through what an order needs, and ends at the agreement. It never
 * submits the form, which would place a cash order before its total and terms were on screen.
 */
export function goToNextField(event: KeyboardEvent<HTMLFormElement>): void {
  const { target, currentTarget: form } = event;
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  // A Bangla keyboard may use the key to finish a word.
  if (event.key !== "Enter" || event.nativeEvent.isComposing || !isField) return;
  event.preventDefault();
  const find = (selector: string) => form.querySelector<HTMLInputElement>(selector);
  const isInDoubt = !find("[name=CITY_ID]")?.value || find("[data-city-offer]");
  const needsCity = target.name === "address1" && isInDoubt;
  const next = needsCity ? "CITY_ID" : NEXT_FIELDS[target.name];
  find(next ? `[name=${next}]` : "[data-agreement]")?.focus();
}
