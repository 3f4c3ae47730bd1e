import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { cookieOf, startGateway } from "../../test/start-gateway";

const hats = (text: string) => remote("hats", { page: `return "${text}"`, route: { cache: true } });

async function startPreview() {
  const shop = await startGateway([shell(), hats("live"), remote("ties")]);
  const { url } = (await shop.ship("previews", [hats("candidate"), remote("bags")])).body;
  const holder = cookieOf(await shop.get(url));
  const isPreview = async (headers = {}) => (await shop.get("/api/is-preview", headers)).json();
  return { shop, url: url as string, holder, isPreview };
}

test("a preview shows its candidates among the live releases, to its holder only", async () => {
  const { shop, url, holder, isPreview } = await startPreview();
  expect(await shop.read("/hats", holder)).toBe("candidate");
  expect(await shop.read("/hats")).toBe("live");
  expect(await shop.read("/hats", holder)).toBe("candidate");
  expect(await shop.read("/ties", holder)).toBe("ties");
  expect((await shop.get("/bags")).status).toBe(404);
  expect([await isPreview(holder), await isPreview()]).toEqual([true, false]);

  const page = await shop.get("/bags", holder);
  expect(await page.text()).toContain(`"previewing":["hats","bags"]`);
  expect(page.headers.get("cache-control")).toBe("private, no-store");
  expect(page.headers.get("x-robots-tag")).toBe("noindex");

  expect((await shop.get(`${url}/hats`)).headers.get("location")).toBe("/hats");
  expect(shop.logs.join()).not.toContain(url.split("/").pop());
  const left = await shop.get("/releases/preview/leave", holder);
  expect(await shop.read("/hats", cookieOf(left))).toBe("live");
});

test("a preview's holder, and nobody else, can ask which releases it shows", async () => {
  const { shop, holder } = await startPreview();
  const { shown, live } = await (await shop.get("/releases/preview/parts", holder)).json();
  const names = (manifests) => manifests.map(({ name }) => name).sort();
  expect(names(live)).toEqual(["hats", "shell", "ties"]);
  expect(names(shown)).toEqual(["bags", "hats", "shell", "ties"]);
  expect(shown).not.toContainEqual(live.find(({ name }) => name === "hats"));
  expect((await shop.get("/releases/preview/parts")).status).toBe(410);
});

test("an altered link or cookie previews nothing", async () => {
  const { shop, url, isPreview } = await startPreview();
  const [content, signature] = url.split("/").pop()!.split(".");
  const altered = Buffer.from(content!, "base64url").toString().replace("bags", "ties");
  const ticket = `${Buffer.from(altered).toString("base64url")}.${signature}`;
  for (const value of [ticket, "1", "%"]) {
    const cookie = `poshak_preview=${value}`;
    expect(await shop.read("/hats", { cookie })).toBe("live");
    expect(await isPreview({ cookie })).toBe(false);
  }
  const entered = await shop.get(`/releases/preview/${ticket}`);
  expect([entered.status, entered.headers.has("set-cookie")]).toEqual([410, false]);
});

test("an expired preview says so, and its open tabs still place no real order", async () => {
  const { shop, url, holder, isPreview } = await startPreview();
  shop.clock.now += 4 * 86_400_000;
  expect((await shop.get(url)).status).toBe(410);
  expect(await shop.read("/hats", holder)).toContain("expired");
  expect(await isPreview(holder)).toBe(true);
});

test("a candidate that the gate refuses gets no preview", async () => {
  const shop = await startGateway([shell()]);
  expect((await shop.ship("previews", [remote("hats", { contract: 2 })])).status).toBe(409);
});

test("a preview with no candidates is the live shop, under the banner", async () => {
  const shop = await startGateway([shell(), hats("live")]);
  const holder = cookieOf(await shop.get((await shop.ship("previews", [])).body.url));
  await shop.deploy(hats("newer"));
  const html = await (await shop.get("/hats", holder)).text();
  expect(html).toMatch(/newer.*"previewing":\["hats","shell"\]/);
  expect(await (await shop.get("/api/is-preview", holder)).json()).toBe(true);
  expect((await shop.deploy()).status).toBe(400);
});
