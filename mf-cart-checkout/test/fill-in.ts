import { screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { editDraft } from "../src/checkout/draft";
import en from "../src/messages/en";

/** Fills in the form for Dhaka, with a phone of its own, since a phone may have few open orders. */
export function fillIn(changes: object = {}) {
  const phone = `017${String(crypto.getRandomValues(new Uint32Array(1))[0])
    .padStart(8, "0")
    .slice(-8)}`;
  const buyer = { fullName: "Rina", email: "rina@mail.example", phone };
  editDraft({ ...buyer, cityId: "14", address1: "Road 5", ...changes });
  return phone;
}

export async function agreeAndPlace() {
  const terms = screen.queryByRole("checkbox", { name: en.checkout.agree });
  if (terms && !terms.checked) await userEvent.click(terms);
  await userEvent.click(await screen.findByRole("button", { name: en.checkout.place }));
}
