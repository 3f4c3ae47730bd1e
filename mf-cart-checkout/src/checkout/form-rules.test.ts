import { plainShop } from "poshak/shared/contracts/default-settings";
import { expect, test } from "vitest";
import en from "../messages/en";
import { draftStore } from "./draft";
import { findErrors } from "./form-rules";

const filled = {
  ...draftStore.empty,
  fullName: "A",
  email: "a@mail.example",
  phone: "01712345678",
};

function shopWith(features = {}, checkout = {}) {
  return {
    ...plainShop,
    features: { ...plainShop.features, extras: true, ...features },
    checkout: { ...plainShop.checkout, ...checkout },
  };
}

const errorsOf = (changes, shop = shopWith()) =>
  findErrors({ ...filled, ...changes }, true, shop, en.errors);

test("spaces are not a name, an e-mail or a phone number", () => {
  expect(errorsOf({ fullName: " ", email: " ", phone: " " })).toEqual({
    fullName: "Full Name is required",
    email: "Email is required",
    phone: "Phone number is required",
  });
});

test("a mistyped e-mail or number is caught, though another backend judges numbers itself", () => {
  expect(Object.keys(errorsOf({ email: "a@mail", phone: "0171234" }))).toEqual(["email", "phone"]);
  expect(errorsOf({ phone: "+1 713 555 0100" }, plainShop)).toEqual({});
});

test("the owner's settings decide what a cash order needs, and an online order needs it all", () => {
  const lenient = shopWith({ sslcommerz: true }, { emailRequired: false });
  expect(errorsOf({ email: "" }, lenient)).toEqual({});
  const online = errorsOf({ email: "", paymentMethod: "sslcommerz" }, lenient);
  expect(Object.keys(online)).toEqual(["email", "cityId", "address1"]);
  expect(Object.keys(errorsOf({}, shopWith({}, { addressRequired: true })))).toEqual([
    "cityId",
    "address1",
  ]);
});

test("a method that has been turned off must be chosen again", () => {
  const shop = shopWith({ sslcommerz: true });
  expect(errorsOf({ paymentMethod: "stripe" }, shop)).toEqual({
    paymentMethod: "Select a payment method",
  });
});
