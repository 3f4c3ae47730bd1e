import { act, screen, waitFor, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { loseReplies, ownerApi } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { pastOrders } from "poshak/shared/cart/past-orders";
import { session } from "poshak/shared/runtime/session";
import { expect, test } from "vitest";
import { enterOrder } from "../../test/enter-order";
import en from "../messages/en";
import t from "./words-en";

const { wishes } = en.requests;
const SHIPPED = [{ action: "confirm" }, { action: "ship", courier: "Pathao" }];
const press = async (name: string) => userEvent.click(await screen.findByRole("button", { name }));
const staff = async (path: string, body?: object): Promise<any> =>
  (await ownerApi({ method: body ? "POST" : "GET", path: `/api/v1/admin${path}`, body })).body;

async function openPrivateLink({ id }: { id: number }) {
  const { pathname, search, hash } = new URL((await staff(`/orders/${id}/requests`)).privateUrl);
  await renderPage(pathname + search + hash);
  await waitFor(() => expect(pastOrders.get()).toHaveLength(1));
}

async function askForExchange() {
  await press(wishes.exchange);
  const instead = await screen.findByLabelText(t.exchange.instead);
  await userEvent.selectOptions(instead, within(instead).getByRole("option", { name: /the same/ }));
  await userEvent.selectOptions(screen.getByLabelText(t.exchange.why), "too-small");
  await press(t.exchange.send);
  expect(instead).toHaveAccessibleDescription(t.exchange.sameSize);
  await userEvent.selectOptions(screen.getByLabelText(t.exchange.why), "defective");
  await press(t.exchange.send);
}

test("opening the private link changes nothing, and logging out erases its proof", async () => {
  const order = await enterOrder();
  await openPrivateLink(order);
  expect((await staff(`/orders/${order.id}`)).status).toBe("Pending");
  await press(wishes.cancel);
  expect(await screen.findByRole("button", { name: t.cancel.confirm })).toBeVisible();

  act(() => session.logout());
  expect(await screen.findByText(t.prove.otherWays)).toBeVisible();
  expect(screen.getByText(/call us on/)).toBeVisible();
  expect(screen.queryByRole("button", { name: t.code.send })).toBeNull();
});

test("a link with a wrong key says so, and is not kept", async () => {
  const { trackingId } = await enterOrder();
  await renderPage(`/order-tracking?trackingId=${trackingId}#key=abc123`);
  expect(await screen.findByRole("alert")).toHaveTextContent(t.badLink);
  expect(pastOrders.get()).toEqual([]);
});

test("an order that ships while the dialog is open is not cancelled", async () => {
  const order = await enterOrder(SHIPPED[0]!);
  await openPrivateLink(order);
  await press(wishes.cancel);
  await staff(`/orders/${order.id}/changes`, { version: 1, change: SHIPPED[1] });
  await press(t.cancel.confirm);
  expect(await screen.findByRole("alert")).toHaveTextContent(t.refusals["already-shipped"]);
  await userEvent.click(screen.getAllByRole("button", { name: t.close }).at(-1)!);
  expect(await screen.findByText(en.requests.onItsWay)).toBeVisible();
});

test("a request whose reply was lost shows, can be withdrawn, and shows why it was declined", async () => {
  const order = await enterOrder(...SHIPPED, { action: "deliver" });
  await openPrivateLink(order);
  const mend = loseReplies("order-requests/exchange");
  await askForExchange();
  expect(await screen.findByRole("alert")).toHaveTextContent(t.unanswered);
  mend();
  await press(t.close);
  await press(t.withdraw);
  expect(await screen.findByText(t.states.withdrawn.text)).toBeVisible();

  await askForExchange();
  await screen.findByText(t.states.open.text);
  const [request] = (await staff(`/orders/${order.id}/requests`)).requests;
  await staff(`/order-requests/${request.id}/decline`, { answer: "It has been washed." });
  await press(t.withdraw);
  expect(await screen.findByText("It has been washed.")).toBeVisible();
  expect(screen.getByRole("alert")).toHaveTextContent(t.refusals["request-closed"]);
});
