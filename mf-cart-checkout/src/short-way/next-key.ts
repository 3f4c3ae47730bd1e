import type { KeyboardEvent } from "react";

const NEXT_FIELDS: Record<string, string> = {
  fullName: "email",
  email: "phone",
  phone: "address1",
};

/** The keyboard's Next key goes through what an order needs, and ends at the agreement. */
export function goToNextField(event: KeyboardEvent<HTMLInputElement>): void {
  // A Bangla keyboard may use the key to finish a word.
  if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const { name, form } = event.currentTarget;
  const field = (called: string) => form?.querySelector<HTMLInputElement>(`[name=${called}]`);
  const last = field("CITY_ID")?.value ? "terms" : "CITY_ID";
  field(NEXT_FIELDS[name] ?? last)?.focus();
}
