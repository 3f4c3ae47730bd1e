import { REPORTS } from "@poshak/admin-contracts/reports";
import { expect, test } from "vitest";
import { startFollowing } from "../../test/following";
import { back } from "../../test/order-desk";
import { signIn } from "../../test/sign-in";

test("reports say what still counts as sold until its goods are counted", async () => {
  const shop = await startFollowing();
  const owner = await signIn(shop.api);
  const get = (path: string) => owner.get(`${REPORTS}/${path}`);
  const comingBack = async (path: string) => (await get(path)).json().comingBack;
  const [refused, other] = [await shop.typed("pathao"), await shop.typed("pathao")];
  await shop.typed("pathao");
  expect(await comingBack("profit")).toEqual({ parcels: 0, worth: 0 });

  await shop.change(other.order, { action: "adjust", discount: 400, reason: "Goodwill" });
  for (const { consignment } of [refused, other]) await shop.pathao.move(consignment, "back");
  expect(await comingBack("profit")).toEqual({ parcels: 2, worth: 4400 });
  expect(await comingBack("refusals")).toEqual({ parcels: 2, worth: 4400 });
  expect(await comingBack("profit?period=last-month")).toEqual({ parcels: 0, worth: 0 });
  const { body } = await get("profit.csv?table=summary");
  expect(body).toMatch(/still counted as sold"?,2,[\s\S]*at most"?,4400,/);

  const order = await shop.read(refused.order);
  await shop.change(order, { action: "return", returned: [{ ...back(order), quantity: 2 }] });
  expect(await comingBack("profit")).toEqual({ parcels: 1, worth: 2000 });
});
