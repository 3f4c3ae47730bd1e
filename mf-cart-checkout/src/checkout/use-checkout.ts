import type { City } from "poshak/shared/api/cities";
import type { Cart } from "poshak/shared/cart/line";
import { subTotal } from "poshak/shared/cart/totals";
import type { Poisha } from "poshak/shared/contracts/money";
import { cart, useCart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { useState } from "react";
import { flushSync } from "react-dom";
import { type CartCheck, useCartCheck } from "../lines/use-cart-check";
import { useMessages } from "../messages/use-messages";
import { type Draft, draftStore, editDraft } from "./draft";
import { type FormErrors, findErrors, isMethodOn } from "./form-rules";
import { type Refusal, usePlaceOrder } from "./use-place-order";

export interface Checkout {
  draft: Draft;
  edit(changes: Partial<Draft>): void;
  agreed: boolean;
  setAgreed(agreed: boolean): void;
  lines: Cart;
  check: CartCheck;
  amounts: { subTotal: Poisha; delivery: Poisha; total: Poisha };
  errors: FormErrors;
  refusal: Refusal | undefined;
  busy: boolean;
  submit(form: HTMLFormElement): Promise<void>;
}

export function useCheckout(cities: City[]): Checkout {
  const t = useMessages();
  const { shop, locale, reload } = usePage();
  const stored = useStore(draftStore);
  const liveLines = useCart();
  const check = useCartCheck();
  const { busy, place } = usePlaceOrder(() => Promise.all([check.run(), reload()]));
  const [agreed, setAgreed] = useState(false);
  const [submitted, setSubmitted] = useState(false);
  const [refused, setRefused] = useState<{ refusal: Refusal; lines: Cart }>();
  // What was sent stays on screen until the next page is there, though the stores are emptied.
  const [sent, setSent] = useState<{ draft: Draft; lines: Cart }>();

  const city = cities.find(({ id }) => `${id}` === (busy && sent ? sent.draft : stored).cityId);
  const live = { draft: { ...stored, cityId: city ? stored.cityId : "" }, lines: liveLines };
  const { draft, lines } = busy && sent ? sent : live;
  const delivery = city?.deliveryCharge ?? 0;
  const amounts = { subTotal: subTotal(lines), delivery, total: subTotal(lines) + delivery };
  const ownErrors = findErrors(draft, agreed, shop, t.errors);
  // A refusal is about the order as it was: any change to the cart or the form ends it.
  const refusal = refused?.lines === liveLines ? refused.refusal : undefined;

  function edit(changes: Partial<Draft>): void {
    setRefused(undefined);
    editDraft(changes);
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    flushSync(() => setSubmitted(true));
    const { paymentMethod } = draft;
    if (Object.keys(ownErrors).length > 0 || !isMethodOn(paymentMethod, shop)) {
      return focusFirstProblem(form);
    }
    setRefused(undefined);
    setSent({ draft, lines });
    const shown = { deliveryCharge: delivery, total: amounts.total };
    const order = { ...draft, ...shown, paymentMethod, cityId: city?.id, locale };
    const reason = await place({ ...order, couponCode: undefined }, lines);
    if (!reason) return;
    flushSync(() => setRefused({ refusal: reason, lines: cart.get() }));
    focusFirstProblem(form);
  }

  const errors = { ...refusal?.fields, ...(submitted ? ownErrors : {}) };
  return { draft, edit, agreed, setAgreed, lines, check, amounts, errors, refusal, busy, submit };
}

function focusFirstProblem(form: HTMLFormElement): void {
  form.querySelector<HTMLElement>('[aria-invalid="true"], [data-problem]')?.focus();
}
