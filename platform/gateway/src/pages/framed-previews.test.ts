import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { cookieOf, startGateway } from "../../test/start-gateway";

const FRAMED = "/hats?poshak-view=draft";
const hats = remote("hats", {
  page: `const { body } = await api({ path: "/api/hats", headers: { "poshak-view": "7" } });
    result.lookHead = "<style>" + body + "</style>";
    return body;`,
  route: { cache: true },
});

async function startShop() {
  const shop = await startGateway([shell(), hats], {
    async callApi(_request, _address, framed) {
      const asked = framed && shop.gateway.frames.askedBy({ headers: framed } as never);
      return {
        status: 200,
        headers: {},
        body: asked ? `${asked.view} for ${asked.holder}` : "live",
      };
    },
  });
  const isPreview = async (headers = {}) => (await shop.get("/api/is-preview", headers)).json();
  return { shop, isPreview, pass: cookieOf(await shop.get("/api/admit")) };
}

test("a frame with a pass gets its view, which is never cached or indexed", async () => {
  const { shop, pass, isPreview } = await startShop();
  const call = { ...pass, "poshak-view": "3" };
  expect(await shop.read(FRAMED, pass)).toBe("draft for amina");
  expect(await shop.read("/hats")).toBe("live");
  expect(await shop.read("/hats", call)).toBe("3 for amina");
  expect(await isPreview(call)).toBe(true);

  const { headers } = await shop.get(FRAMED, pass);
  expect(headers.get("cache-control")).toBe("private, no-store");
  expect(headers.get("x-robots-tag")).toBe("noindex");
  expect(headers.get("content-security-policy")).toContain("frame-ancestors 'self';");
});

test("a stranger's notice does not take the look of a view", async () => {
  const { shop, pass } = await startShop();
  await shop.get("/hats");
  await shop.get(FRAMED, pass);
  expect(await (await shop.get(FRAMED)).text()).toContain("<style>live</style>");
});

test("the holder's other tabs are the ordinary shop, even at the frame's address", async () => {
  const { shop, pass, isPreview } = await startShop();
  expect(await shop.read("/hats", pass)).toBe("live");
  expect(await shop.read(FRAMED, { ...pass, "sec-fetch-dest": "document" })).toBe("live");
  expect(await isPreview(pass)).toBe(false);
});

test("no view is shown without a pass, for a release's preview, or a day later", async () => {
  const { shop, pass, isPreview } = await startShop();
  const tester = cookieOf(await shop.get((await shop.ship("previews", [])).body.url));
  const renamed = { cookie: tester.cookie.replace("poshak_preview", "poshak_pass") };
  for (const headers of [{}, tester, renamed]) {
    expect((await shop.get(FRAMED, headers)).status).toBe(410);
  }
  expect(await isPreview({ "poshak-view": "draft" })).toBe(false);
  shop.clock.now += 86_400_000;
  expect(await shop.read(FRAMED, pass)).toContain("This preview has ended");
});
