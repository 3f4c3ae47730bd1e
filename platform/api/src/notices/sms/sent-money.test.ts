import { CLAIMS, SEND_MONEY_SETTINGS } from "@poshak/admin-contracts/send-money";
import { expect, test } from "vitest";
import { TO_SHIPPED } from "../../../test/order-desk";
import { NUMBERS, OTHER_ID, REJECT, STRANGER, sent } from "../../../test/sending-money";
import { addOrder, placeOrder } from "../../../test/shopping";
import { PHONE, startTextingShop } from "../../../test/texting";

async function startWalletAndCodes() {
  const shop = await startTextingShop();
  await shop.choose({ askForCode: "always" });
  await shop.owner.put(SEND_MONEY_SETTINGS, { numbers: NUMBERS, advance: "never", cityIds: [] });
  return { ...shop, lines: [shop.shirt.line()], paid: { ...sent(), SEND_CODE: "once" } };
}

test("Send Money takes a code too, and staff have the id while it is awaited", async () => {
  const { api, gateway, owner, lines, paid, smsTo } = await startWalletAndCodes();
  const claims = async () => (await owner.get(CLAIMS)).json().claims;
  expect(await addOrder(api, lines, paid)).toMatchObject({ Code: "code-sent" });
  expect(await claims()).toHaveLength(1);
  const order = await placeOrder(api, lines, { ...paid, SMS_CODE: gateway.codeFor(PHONE) });
  expect(order).toMatchObject({ phoneProof: "code", claimState: "open", attention: null });
  expect(await claims()).toHaveLength(1);
  expect((await smsTo()).at(-1)).toContain("We are checking the Tk 1,280 you sent.");
});

test("no code is sent for an order that lacks its advance, or whose id is used", async () => {
  const { api, gateway, owner, lines, paid } = await startWalletAndCodes();
  await placeOrder(api, lines, { ...sent(), ...STRANGER });
  await owner.put(SEND_MONEY_SETTINGS, { numbers: NUMBERS, advance: "always", cityIds: [] });
  expect((await addOrder(api, lines, paid)).Code).toBe("transaction-id-used");
  const unpaid = { ...paid, SEND_MONEY: null };
  expect((await addOrder(api, lines, unpaid)).Code).toBe("advance-required");
  expect(gateway.to(PHONE)).toEqual([]);
});

test("a shopper who has paid but can get no code has the order held, not refused", async () => {
  const { api, gateway, lines, paid } = await startWalletAndCodes();
  gateway.account.refuses = "number";
  expect(await placeOrder(api, lines, paid)).toMatchObject({
    phoneProof: "skipped",
    attention: expect.stringContaining("without the SMS code"),
  });
});

test("a shopper whose id was rejected can prove the order by a code, even once it has shipped", async () => {
  const { api, gateway, owner, choose, change, lines } = await startWalletAndCodes();
  await choose({ askForCode: "never" });
  const order = await placeOrder(api, lines, sent());
  const [claim] = (await owner.get(CLAIMS)).json().claims;
  await owner.post(`${CLAIMS}/${claim.id}/decision`, REJECT);
  await change(order, ...TO_SHIPPED);

  const post = (path: string, body = {}) => {
    const payload = { trackingId: order.trackingId, ...body };
    return api.app.inject({ method: "POST", url: `/api/v1/${path}`, payload });
  };
  expect((await post("order-requests/code")).json()).toEqual({ outcome: "sent" });
  const { proof } = (await post("order-requests/proof", { code: gateway.codeFor(PHONE) })).json();
  await post("send-money/corrections", { proof, wallet: "bKash", transactionId: OTHER_ID });
  expect((await owner.get(CLAIMS)).json().claims).toMatchObject([{ transactionId: OTHER_ID }]);
});
