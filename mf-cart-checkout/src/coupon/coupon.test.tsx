import { screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls, ownerApi } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { expect, test } from "vitest";
import { addShirt } from "../../test/add-shirt";
import { agreeAndPlace, fillIn } from "../../test/fill-in";
import { draftStore } from "../checkout/draft";
import en from "../messages/en";

const press = (name) => userEvent.click(screen.getByRole("button", { name }));

async function openWith(couponCode) {
  await addShirt();
  fillIn({ couponCode });
  await renderPage("/checkout");
  return screen.findByRole("textbox", { name: en.coupon.code });
}

async function addCoupon(code) {
  const limits = {
    minimum: null,
    startsAt: null,
    endsAt: null,
    maxUses: null,
    maxUsesPerPhone: null,
  };
  const body = { ...limits, code, offer: { kind: "percent", percent: 10 }, active: true };
  await ownerApi({ method: "POST", path: "/api/v1/admin/coupons", body });
}

test("a code that cannot be checked is kept, holds the order back, and is checked again", async () => {
  await addCoupon("KEPT10");
  const mend = failCalls("coupons/check");
  const field = await openWith("KEPT10");
  expect(field).toHaveValue("KEPT10");
  expect(field).toHaveAccessibleDescription(en.failed);
  await agreeAndPlace();
  expect(screen.getByText(en.coupon.unchecked)).toHaveFocus();

  mend();
  await renderPage("/checkout");
  expect(await screen.findByText(en.coupon.applied("KEPT10"))).toBeVisible();
});

test("a code that cannot be checked can be given up", async () => {
  failCalls("coupons/check");
  await openWith("ANY");
  await press(en.coupon.remove);
  await agreeAndPlace();
  await screen.findByText(en.checkout.placed);
});

test("a refused code leaves the order, and stays in the field to be corrected", async () => {
  const field = await openWith("NOPE");
  expect(field).toHaveValue("NOPE");
  expect(field).toHaveAccessibleDescription(en.coupon.refusals["coupon-unknown"]);
  expect(draftStore.get().couponCode).toBe("");
});

test("applying or removing a coupon ends the refusal of the order as it was", async () => {
  await addCoupon("LATE10");
  await addShirt();
  const body = { phone: fillIn() };
  await ownerApi({ method: "POST", path: "/api/v1/admin/blocked-phones", body });
  await renderPage("/checkout");
  const refusal = /cannot take this order/;

  await agreeAndPlace();
  await screen.findByText(refusal);
  await press(en.coupon.reveal);
  await userEvent.type(screen.getByRole("textbox", { name: en.coupon.code }), "LATE10{Enter}");
  await screen.findByText(en.coupon.applied("LATE10"));
  expect(screen.queryByText(refusal)).toBeNull();

  await agreeAndPlace();
  await screen.findByText(refusal);
  await press(en.coupon.remove);
  expect(screen.queryByText(refusal)).toBeNull();
});
