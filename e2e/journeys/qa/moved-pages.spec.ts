import { expect, test } from "@playwright/test";
import { firstOwnersOf } from "../../src/anywhere/kit/crossing";
import { Deployment } from "../../src/anywhere/kit/deployment";

const part = (name: string, paths: string[], redirects = {}) => ({
  name,
  routes: paths.map((path) => ({ path })),
  links: { redirects },
});

test("the journeys follow a page that has moved, before its deploy and after", async () => {
  const shown = [
    part("tills", ["/checkout"], { "/cart": "/basket" }),
    part("bags", ["/bag"], { "/basket": "/bag" }),
  ];
  for (const live of [[part("tills", ["/cart", "/checkout"])], shown]) {
    const reply = { ok: () => true, json: async () => ({ shown, live }) };
    const deployment = await Deployment.read({ get: async () => reply } as never);
    expect(deployment.ownerOf("/cart")).toBe("bags");
    expect(deployment.addressOf("/cart")).toBe("/bag");
    expect(deployment.addressOf("/checkout")).toBe("/checkout");
  }
});

test("a part that takes a page over gets the journeys of its first owner", () => {
  expect(firstOwnersOf(["/club", "/wishlist", "/order-success/:key"])).toEqual([
    "mf-catalog",
    "mf-orders",
  ]);
  expect(firstOwnersOf(["/club"])).toEqual([]);
});
