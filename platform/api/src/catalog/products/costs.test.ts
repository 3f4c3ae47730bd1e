import { expect, test } from "vitest";
import { PRODUCTS, saveCosts, storedCosts } from "../../../test/costs";
import { openOrderDesk } from "../../../test/order-desk";
import { signIn } from "../../../test/sign-in";

async function openShop() {
  const desk = await openOrderDesk();
  const owner = await signIn(desk.api);
  const url = `${PRODUCTS}/${desk.shirt.id}`;
  return { ...desk, owner, url };
}

test("an owner sets a cost, 0 is one, null clears it and leaving it out keeps it", async () => {
  const { api, owner, shirt, url } = await openShop();
  const saved = await saveCosts(owner, shirt.id, { M: 700.5, L: 0 });
  expect(saved.colours[0].sizes.map((size: any) => size.cost)).toEqual([700.5, 0]);

  await saveCosts(owner, shirt.id, { M: null });
  expect(await storedCosts(api)).toEqual(["M null", "L 0"]);

  saved.colours[0].sizes[0].cost = -1;
  expect((await owner.put(url, saved)).json().problems).toEqual([
    { field: "colours.0.sizes.0.cost", message: "A cost cannot be negative" },
  ]);
});

test("other staff cannot set a cost, and a right guess is answered as a wrong one is", async () => {
  const { api, owner, staff, shirt, url } = await openShop();
  await saveCosts(owner, shirt.id, { M: 700, L: 750 });
  await saveCosts(staff, shirt.id, { M: 1, L: null });
  expect(await storedCosts(api)).toEqual(["M 700", "L 750"]);

  const opened = (await staff.get(url)).json();
  await owner.put(url, { ...(await owner.get(url)).json(), name: "Their Shirt" });
  const guess = async (cost: number) => {
    const base = structuredClone(opened);
    base.colours[0].sizes[0].cost = cost;
    return (await staff.put(url, { ...opened, name: "My Shirt", base })).json();
  };
  expect(await guess(700)).toEqual(await guess(1));
  expect((await guess(1)).detail).toBe("This product has been changed since you opened it: name.");

  opened.colours[0].sizes[0].cost = 5;
  await staff.post(PRODUCTS, { ...opened, sku: "NEW" });
  expect(await storedCosts(api)).toEqual(["M 700", "L 750", "M null", "L null"]);
});

test("two owners' costs merge, and clash on one size", async () => {
  const { api, owner, shirt, url } = await openShop();
  const base = await saveCosts(owner, shirt.id, { M: 700, L: 700 });
  await saveCosts(owner, shirt.id, { M: 710 });
  const send = (size: number) => {
    const mine = structuredClone(base);
    mine.colours[0].sizes[size].cost = 720;
    return owner.put(url, { ...mine, base });
  };
  expect((await send(0)).json().code).toBe("changed-meanwhile");
  await send(1);
  expect(await storedCosts(api)).toEqual(["M 710", "L 720"]);
});

test("a size that staff add takes the product's cost, only if it has just one", async () => {
  const { api, owner, staff, shirt, url } = await openShop();
  const add = async (name: string) => {
    const product = (await staff.get(url)).json();
    product.colours[0].sizes.push({ name, price: 1200 });
    await staff.put(url, product);
  };
  await saveCosts(owner, shirt.id, { M: 700, L: 700 });
  await add("XL");
  await saveCosts(owner, shirt.id, { M: 650 });
  await add("XXL");
  expect(await storedCosts(api)).toEqual(["M 650", "L 700", "XL 700", "XXL null"]);
});

test("staff's duplicate has the original's costs, unseen", async () => {
  const { api, owner, staff, shirt, url } = await openShop();
  await saveCosts(owner, shirt.id, { M: 700, L: 0 });
  const copy = await staff.post(PRODUCTS, {
    ...(await staff.get(url)).json(),
    sku: "COPY",
    copyOf: shirt.id,
  });
  expect(copy.body).not.toContain("cost");
  expect(await storedCosts(api)).toEqual(["M 700", "L 0", "M 700", "L 0"]);
});
