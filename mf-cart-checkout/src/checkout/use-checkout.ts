import type { City } from "poshak/shared/api/cities";
import type { Cart } from "poshak/shared/cart/line";
import { cart, useCart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { useState } from "react";
import { flushSync } from "react-dom";
import { type Coupon, useCoupon } from "../coupon/use-coupon";
import { type CartCheck, useCartCheck } from "../lines/use-cart-check";
import { useMessages } from "../messages/use-messages";
import { type Bill, makeBill } from "./bill";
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
  coupon: Coupon;
  bill: Bill;
  errors: FormErrors;
  refusal: Refusal | undefined;
  busy: boolean;
  submit(form: HTMLFormElement): Promise<void>;
}

export function useCheckout(cities: City[]): Checkout {
  const t = useMessages();
  const { shop, locale, reload } = usePage();
  const live = { draft: useStore(draftStore), lines: useCart() };
  const check = useCartCheck();
  const { busy, place } = usePlaceOrder(refresh);
  const [agreed, setAgreed] = useState(false);
  const [submitted, setSubmitted] = useState(false);
  const [refused, setRefused] = useState<{ refusal: Refusal; lines: Cart }>();
  // What was sent stays on screen until the next page is there, though the stores are emptied.
  const [sent, setSent] = useState(live);

  const { draft: typed, lines } = busy ? sent : live;
  const city = cities.find(({ id }) => `${id}` === typed.cityId);
  const draft = city ? typed : { ...typed, cityId: "" };
  const coupon = useCoupon(draft.couponCode);
  const bill = makeBill(lines, city, coupon.terms);
  const ownErrors = findErrors(draft, agreed, shop, t.errors);
  // A refusal is about the order as it was: any change to the cart or the form ends it.
  const refusal = refused?.lines === live.lines ? refused.refusal : undefined;

  function refresh(): Promise<unknown> {
    return Promise.all([check.run(), reload(), coupon.terms && coupon.apply(coupon.terms.code)]);
  }

  function edit(changes: Partial<Draft>): void {
    setRefused(undefined);
    editDraft(changes);
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    const { paymentMethod } = draft;
    if (Object.keys(ownErrors).length > 0 || !isMethodOn(paymentMethod, shop)) {
      flushSync(() => setSubmitted(true));
      return focusFirstProblem(form);
    }
    setSubmitted(true);
    setRefused(undefined);
    setSent({ draft, lines });
    const shown = { deliveryCharge: bill.delivery, total: bill.total, couponCode: bill.couponCode };
    const reason = await place(
      { ...draft, ...shown, paymentMethod, cityId: city?.id, locale },
      lines,
    );
    if (!reason) return;
    if (reason.fields.couponCode) coupon.remove();
    flushSync(() => setRefused({ refusal: reason, lines: cart.get() }));
    focusFirstProblem(form);
  }

  const errors = { ...refusal?.fields, ...(submitted ? ownErrors : {}) };
  return {
    draft,
    edit,
    agreed,
    setAgreed,
    lines,
    check,
    coupon,
    bill,
    errors,
    refusal,
    busy,
    submit,
  };
}

function focusFirstProblem(form: HTMLFormElement): void {
  form.querySelector<HTMLElement>('[aria-invalid="true"], [data-problem]')?.focus();
}
