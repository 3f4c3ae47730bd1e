import { createPersonalStore } from "poshak/shared/storage/personal-store";
import { type Draft, draftStore } from "../checkout/draft";

const FIELDS = [
  "fullName",
  "email",
  "phone",
  "cityId",
  "zip",
  "address1",
  "address2",
  "thana",
] as const;
export type Details = Pick<Draft, (typeof FIELDS)[number]>;

export function detailsIn(given: unknown): Details {
  const texts = FIELDS.map((field) => {
    const text: unknown = Object(given)[field];
    return [field, typeof text === "string" ? text : ""];
  });
  return Object.fromEntries(texts);
}

/** Who the last order was for. Its note, coupon, way of paying and agreement were for it alone. */
export const lastDetails = createPersonalStore<Details | null>({
  name: "last-details",
  read: (stored) => (detailsIn(stored).phone ? detailsIn(stored) : null),
});

/** A logout, or another tab that saw the order first, leaves an empty form and nothing to keep. */
export function rememberDetails(): void {
  const details = detailsIn(draftStore.get());
  if (details.phone) lastDetails.update(() => details);
}
