import { act, screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { ownerApi } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { expect, onTestFinished, test } from "vitest";
import { agreeAndPlace, fillIn } from "../../test/fill-in";
import { editDraft } from "../checkout/draft";
import en from "../messages/en";

const ID = "8N7A6B5C4D";
const put = (path, body) => ownerApi({ method: "PUT", path: `/api/v1/admin${path}`, body });
const setUp = (bKash, advance) =>
  put("/send-money", { numbers: { bKash, Nagad: "", Rocket: "" }, advance, cityIds: [] });

test("an advance is announced before the city, and stays with an order that earns free delivery", async () => {
  onTestFinished(async () => {
    await setUp("", "never");
    await put("/promises", { freeDeliveryFrom: null });
  });
  await setUp("01911111111", "always");
  await put("/promises", { freeDeliveryFrom: 3000 });
  fillIn({ cityId: "", address1: "" });
  await renderPage("/checkout/now?sku=SH-201&colour=Sky+Blue&size=M");
  expect(await screen.findByText(en.methods.codAdvance)).toBeVisible();

  act(() => editDraft({ cityId: "14", address1: "Road 5" }));
  await userEvent.type(await screen.findByLabelText("Transaction ID"), ID);
  await userEvent.click(screen.getByRole("button", { name: en.cart.increase }));
  expect(await screen.findByText(/^The Tk 80 that you sent/)).toBeVisible();
  await agreeAndPlace();
  await waitFor(() => expect(location.pathname).toMatch(/^\/order-success\//));
  expect(
    (await ownerApi({ method: "GET", path: "/api/v1/admin/payment-claims" })).body,
  ).toMatchObject({
    claims: [{ transactionId: ID, amount: 80, order: { number: expect.any(String) } }],
  });
});
