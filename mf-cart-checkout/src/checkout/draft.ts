import { createDraft, type DraftStore } from "poshak/shared/forms/draft";

const blank = {
  fullName: "",
  email: "",
  phone: "",
  cityId: "",
  zip: "",
  address1: "",
  address2: "",
  thana: "",
  note: "",
  paymentMethod: "cod",
  couponCode: "",
};

/** The form as typed. Agreement to the terms is left out: it is given afresh for each order. */
export type Draft = typeof blank;

/** The form's only state, so that it survives a reload, and a logout empties it in every tab. */
export const draftStore: DraftStore<Draft> = createDraft("checkout", blank);

export function addressOf({ address1, address2 }: Pick<Draft, "address1" | "address2">): string {
  return [address1.trim(), address2.trim()].filter(Boolean).join(", ");
}

export const { edit: editDraft, clear: clearDraft } = draftStore;
