import { createStore, type Store } from "poshak/shared/runtime/stored";

const blank = {
  fullName: "",
  email: "",
  phone: "",
  cityId: "",
  zip: "",
  address1: "",
  address2: "",
  note: "",
  paymentMethod: "cod",
  couponCode: "",
};

/** The form as typed. Agreement to the terms is left out: it is given afresh for each order. */
export type Draft = typeof blank;

/** The form's only state, so that it survives a reload, and a logout empties it in every tab. */
export const draftStore: Store<Draft> = createStore({
  key: "personal:checkout",
  read(stored) {
    const texts = Object.entries(Object(stored)).filter(([, value]) => typeof value === "string");
    return { ...blank, ...(typeof stored === "object" ? Object.fromEntries(texts) : {}) };
  },
  write: (draft) => (draft === blank ? null : draft),
});

export function editDraft(changes: Partial<Draft>): void {
  draftStore.update((draft) => ({ ...draft, ...changes }));
}

export function clearDraft(): void {
  draftStore.update(() => blank);
}
