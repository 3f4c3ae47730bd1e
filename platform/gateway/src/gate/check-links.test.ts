import { linksSchema } from "poshak/internal/federation/links";
import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const part = (name: string, paths: string[], links: object = {}) =>
  remote(name, { paths, links: linksSchema.parse(links) });
const causes = ({ body }) => body.problems?.map(({ message }) => message);
const serverLinks = [{ path: "/pay/:id", reason: "mail sends shoppers to it", required: true }];
const TILL = ["/cart", "/pay/:order", "/gifts"];

const startShop = () =>
  startGateway(
    [
      shell(),
      part("shirts", ["/:name/:sku"], { required: ["/cart"], optional: ["/gifts"] }),
      remote("till", { paths: TILL }),
    ],
    { serverLinks },
  );

test("a page that another part links to cannot go, by any kind of change", async () => {
  const shop = await startShop();
  const renamed = part("till", ["/bag", "/pay/:id", "/gifts"]);
  const refusal = [
    'till would no longer have /cart, but shirts links to it. Keep the page, or leave a redirect in links.json: "redirects": { "/cart": "/its-new-path" }. Or take the path out of the links.json of shirts, and deploy the parts together.',
  ];
  expect(causes(await shop.deploy(renamed))).toEqual(refusal);
  expect(causes(await shop.ship("previews", [renamed]))).toEqual(refusal);
  expect(causes(await shop.ship("deploys", [renamed], { canaryPercent: 5 }))).toEqual(refusal);

  const follower = part("shirts", ["/:name/:sku"], { required: ["/bag"] });
  expect((await shop.deploy(renamed, follower)).status).toBe(200);
  expect((await shop.rollBack("till")).text).toContain("till would no longer have /bag");
  expect((await shop.rollBack("shirts")).text).toContain("No part has /cart, but shirts links");
});

test("the server's own links hold, though a wider route matches the address", async () => {
  const shop = await startShop();
  const fallback = remote("till", { paths: ["/cart", "/pay/*"], route: { page: "not-found" } });
  for (const build of [part("till", ["/cart"]), fallback]) {
    expect((await shop.deploy(build)).text).toContain("/pay/:id, but mail sends shoppers to it.");
  }
  expect((await shop.deploy(part("till", ["/cart", "/pay/*", "/gifts"]))).body.warnings).toEqual(
    [],
  );
});

test("a step of a purchase is kept, even from the part that declares it", async () => {
  const shop = await startShop();
  const links = { purchase: ["/checkout"] };
  await shop.deploy(part("till", [...TILL, "/checkout"], links));
  expect((await shop.deploy(part("till", TILL, links))).text).toContain("a step of a purchase");
});

test("losing an optional or an undeclared page only warns", async () => {
  const shop = await startShop();
  await shop.deploy(part("till", [...TILL, "/receipts/:id"]));
  const smaller = part("till", ["/cart", "/pay/:id"]);
  const warnings = [
    expect.stringContaining("till would no longer have /gifts, but shirts may link to it."),
    expect.stringContaining("till would no longer have /receipts/:id, so bookmarks"),
  ];
  expect((await shop.ship("previews", [smaller])).body.warnings).toEqual(warnings);
  const canary = await shop.ship("deploys", [smaller], { canaryPercent: 5 });
  expect(canary.body.warnings).toEqual(warnings);
  expect((await shop.deploy(remote("blog"))).body.warnings).toEqual([]);
  expect((await shop.call("POST", "promotions", { part: "till" })).body.warnings).toEqual(warnings);
});

test("a new link must lead somewhere, but one that was dead at the start holds nobody up", async () => {
  const dead = { required: ["/help"] };
  const shop = await startGateway([shell(), part("till", TILL, dead)]);
  expect(await shop.read("/cart")).toBe("till");
  expect((await shop.deploy(part("till", TILL, dead))).body.warnings).toHaveLength(1);
  expect((await shop.deploy(part("blog", ["/blog"], { required: ["/carts"] }))).text).toContain(
    "No part has /carts, but blog links to it. The nearest is /cart.",
  );
  expect((await shop.deploy(part("blog", ["/blog"], { required: ["/pay/7", "/"] }))).status).toBe(
    200,
  );
});

test("links hold in every mix of canaries", async () => {
  const shop = await startShop();
  const canary = (build) => shop.ship("deploys", [build], { canaryPercent: 5 });
  await shop.deploy(remote("blog"), remote("club"));
  await canary(part("blog", ["/blog", "/posts"]));
  const reader = part("club", ["/club"], { required: ["/posts"] });
  expect((await canary(reader)).text).toContain("Only some visitors get /posts");

  await canary(part("club", ["/club"], { required: ["/gifts"] }));
  const giftless = part("till", ["/cart", "/pay/:id"]);
  expect((await canary(giftless)).text).toContain("/gifts, but club links to it");
  expect((await shop.deploy(giftless)).status).toBe(409);
  await shop.rollBack("club");
  expect((await canary(giftless)).status).toBe(200);
});

test("a redirect stands in for a page, and keeps parameters, query and language", async () => {
  const shop = await startShop();
  const redirects = {
    "/cart": "/bag",
    "/pay/:id": "/orders/:id/pay",
    "/gifts/*": "/presents/*",
    "/start": "/",
  };
  const moved = part("till", ["/bag", "/orders/:id/pay", "/presents/*"], { redirects });
  expect((await shop.deploy(moved)).body).toMatchObject({ warnings: [] });
  for (const [from, to] of [
    ["/cart", "/bag"],
    ["/bn/cart/?utm_source=a&b=%26", "/bn/bag?utm_source=a&b=%26"],
    ["/pay/a%2Fb%25?choice=cash", "/orders/a%2Fb%25/pay?choice=cash"],
    ["/gifts/eid/%E0%A6%95", "/presents/eid/%E0%A6%95"],
    ["/gifts", "/presents"],
    ["/start", "/"],
    ["/bn/start", "/bn"],
  ] as const) {
    const { status, headers } = await shop.get(from);
    expect([status, headers.get("location")]).toEqual([301, to]);
    expect(headers.get("cache-control")).toContain("no-cache");
  }
  expect(await shop.read("/polo/P-1")).toBe("shirts");
  await shop.rollBack("till");
  expect(await shop.read("/cart")).toBe("till");
});

test("a redirect that leads nowhere, goes round or takes another's path is refused", async () => {
  const shop = await startShop();
  for (const [redirects, cause] of [
    [{ "/a": "/b" }, "No part has /b, but blog redirects to it"],
    [{ "/a": "/b", "/b": "/a" }, "reaches no page in 5 steps: /a to /b"],
    [{ "/cart": "/blog" }, "collides with blog's redirect from /cart"],
    [{ "/api/old": "/blog" }, "takes a reserved path"],
  ] as const) {
    expect((await shop.deploy(part("blog", ["/blog"], { redirects }))).text).toContain(cause);
  }
  expect(() => part("blog", [], { redirects: { "/a": "/b/:id" } })).toThrow("has no :id");
});

test("two canaries may not redirect to each other", async () => {
  const shop = await startGateway([shell(), remote("a"), remote("b")]);
  const canary = (from: string, to: string) =>
    shop.ship("deploys", [part(from, [], { redirects: { [`/${from}`]: `/${to}` } })], {
      canaryPercent: 5,
    });
  expect((await canary("a", "b")).status).toBe(200);
  expect((await canary("b", "a")).text).toContain("reaches no page");
});
