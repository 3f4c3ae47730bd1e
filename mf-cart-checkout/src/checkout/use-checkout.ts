import type { City } from "poshak/shared/api/cities";
import type { Cart } from "poshak/shared/cart/line";
import { type DeliveryRate, deliveryRate } from "poshak/shared/contracts/delivery-rate";
import type { SendMoneyOffer } from "poshak/shared/contracts/send-money";
import type { CodeAnswer } from "poshak/shared/contracts/sms-code";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { useState } from "react";
import { flushSync } from "react-dom";
import { type Coupon, useCoupon } from "../coupon/use-coupon";
import { piecesOf } from "../lines/pieces-of";
import { type CartCheck, useCartCheck } from "../lines/use-cart-check";
import { useMessages } from "../messages/use-messages";
import { forgetCode } from "../phone-code/awaited-code";
import { type CodeStep, READY_FOR_CODE, useCodeStep } from "../phone-code/use-code-step";
import { planSending, type Sending } from "../send-money/plan-sending";
import { type WalletDraft, walletDraft } from "../send-money/wallet-draft";
import { type CityFinder, useCityFinder } from "../short-way/use-city-finder";
import type { Basket, Piece } from "./basket";
import { type Bill, makeBill } from "./bill";
import { addressOf, type Draft, draftStore, editDraft } from "./draft";
import { type FormErrors, findErrors } from "./form-rules";
import { type Refusal, usePlaceOrder } from "./use-place-order";

export interface Checkout {
  draft: Draft;
  edit(changes: Partial<Draft>): void;
  /** False if placing the order is itself the agreement to the terms. */
  needsTick: boolean;
  agreed: boolean;
  setAgreed(agreed: boolean): void;
  lines: Cart;
  /** Only for Buy Now. */
  piece: Piece | undefined;
  check: CartCheck;
  coupon: Coupon;
  city: City | undefined;
  cityFinder: CityFinder;
  rate: DeliveryRate;
  bill: Bill;
  sending: Sending;
  editSending(changes: Partial<WalletDraft>): void;
  errors: FormErrors;
  refusal: Refusal | undefined;
  busy: boolean;
  submit(form: HTMLFormElement): Promise<void>;
  /** Submits a correction of the unpaid order, whose terms the shopper has agreed to already. */
  orderAgain(form: HTMLFormElement, paymentMethod: string): Promise<void>;
  codeStep: CodeStep;
  /** Submits the order again from the code step. Its terms were agreed to before the code was sent. */
  answerCode(form: HTMLFormElement, answer: CodeAnswer): Promise<void>;
}

export function useCheckout(
  cities: City[],
  basket: Basket,
  wallets: SendMoneyOffer | null,
): Checkout {
  const t = useMessages();
  const { shop, locale, reload } = usePage();
  const { piece } = basket;
  const check = useCartCheck({ leavesCart: Boolean(piece) });
  const live = {
    wallet: useStore(walletDraft),
    draft: useStore(draftStore),
    lines: basket.lines,
    freeFrom: check.freeFrom,
  };
  const { busy, place } = usePlaceOrder(basket, refresh);
  const [agreed, setAgreed] = useState(false);
  const [submitted, setSubmitted] = useState(false);
  const [refused, setRefused] = useState<{ refusal: Refusal; pieces: string }>();
  // What was sent stays on screen until the next page is there, though the stores are emptied.
  const [sent, setSent] = useState(live);

  const { draft: typed, wallet, lines, freeFrom } = busy ? sent : live;
  const city = cities.find(({ id }) => `${id}` === typed.cityId);
  const draft = city ? typed : { ...typed, cityId: "" };
  const cityFinder = useCityFinder(draft, Boolean(piece) && !busy);
  const coupon = useCoupon(draft.couponCode);
  const rate = deliveryRate(city, { thana: draft.thana, address: addressOf(draft) });
  const bill = makeBill(lines, city && rate.charge, coupon.terms, freeFrom);
  const codeStep = useCodeStep(draft.phone + piecesOf(lines));
  // A refusal is about the order as it was: any change to the pieces, form or coupon ends it.
  const refusal = refused?.pieces === piecesOf(live.lines) ? refused.refusal : undefined;

  // Payment gateways demand an unticked box before an online payment.
  const needsTick = ({ paymentMethod }: Draft): boolean => !piece || paymentMethod !== "cod";

  function errorsIn(filled: Draft, agreement: boolean): FormErrors {
    const { needsAddress, amount, sent } = planSending(wallets, wallet, filled, bill);
    const found = findErrors(filled, agreement || !needsTick(filled), shop, t.errors, needsAddress);
    if (amount > 0 && !sent) found.sent = t.errors.transactionId;
    // The order would lose its discount, or have a total that is not on screen.
    return coupon.undecided ? { ...found, couponCode: t.coupon.unchecked } : found;
  }

  function refresh(): Promise<unknown> {
    return Promise.all([check.run(), reload(), coupon.terms && coupon.apply(coupon.terms.code)]);
  }

  function edit(changes: Partial<Draft>): void {
    setRefused(undefined);
    editDraft(changes);
  }

  function editSending(changes: Partial<WalletDraft>): void {
    setRefused(undefined);
    walletDraft.edit(changes);
  }

  function applyCoupon(code: string): Promise<void> {
    setRefused(undefined);
    return coupon.apply(code);
  }

  function removeCoupon(): void {
    setRefused(undefined);
    coupon.remove();
  }

  function orderAgain(form: HTMLFormElement, paymentMethod: string): Promise<void> {
    edit({ paymentMethod });
    setAgreed(true);
    return send(form, { ...draft, paymentMethod }, true);
  }

  function answerCode(form: HTMLFormElement, answer: CodeAnswer): Promise<void> {
    if (needsTick(draft)) setAgreed(true);
    return send(form, draft, true, answer);
  }

  async function send(
    form: HTMLFormElement,
    filled: Draft,
    agreement: boolean,
    answer = READY_FOR_CODE,
  ): Promise<void> {
    if (Object.keys(errorsIn(filled, agreement)).length > 0) {
      forgetCode();
      flushSync(() => setSubmitted(true));
      return focusFirstProblem(form);
    }
    setSubmitted(true);
    setRefused(undefined);
    codeStep.begin();
    setSent({ draft: filled, wallet, lines, freeFrom });
    const shown = {
      deliveryCharge: bill.delivery ?? 0,
      total: bill.total,
      freeDelivery: shop.features.extras ? bill.isFree : undefined,
      couponCode: bill.couponCode,
      codeAnswer: shop.features.extras ? answer : undefined,
      sent: shop.features.extras ? planSending(wallets, wallet, filled, bill).sent : undefined,
    };
    const reason = await place({ ...filled, ...shown, cityId: city?.id, locale }, lines);
    if (!reason || codeStep.hear(reason)) return;
    if (reason.fields.couponCode) coupon.remove();
    flushSync(() => setRefused({ refusal: reason, pieces: piecesOf(basket.current()) }));
    focusFirstProblem(form);
  }

  const errors = { ...refusal?.fields, ...(submitted ? errorsIn(draft, agreed) : {}) };
  return {
    draft,
    edit,
    needsTick: needsTick(draft),
    agreed,
    setAgreed,
    lines,
    piece,
    check,
    coupon: { ...coupon, apply: applyCoupon, remove: removeCoupon },
    city,
    cityFinder,
    rate,
    bill,
    sending: planSending(wallets, wallet, draft, bill),
    editSending,
    errors,
    refusal,
    busy,
    submit: (form) => send(form, draft, agreed),
    orderAgain,
    codeStep,
    answerCode,
  };
}

function focusFirstProblem(form: HTMLFormElement): void {
  form.querySelector<HTMLElement>('[aria-invalid="true"], [data-problem]')?.focus();
}
