import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { crowdedShop } from "../../test/crowded-shop";
import { cookieOf, startGateway } from "../../test/start-gateway";

function forwardingTo(places: Record<string, string>) {
  const missed: string[] = [];
  const forwarding = {
    async find(url: string) {
      if (url === "/broken") throw new Error("The database is down.");
      return places[url];
    },
    missed: (url: string) => void missed.push(url),
  };
  return { places, missed, forwarding };
}

const outcome = (reply: Response) => [reply.status, reply.headers.get("location")];

const hats = () =>
  remote("hats", {
    paths: ["/hats/:id"],
    route: { cache: true },
    page: `const { body } = await api({ path: "/api/hat" });
      if (request.url.includes(body)) result.status = 404;
      return "A hat"`,
  });

test("only an address without a page is sent on, with its campaign's parameters", async () => {
  const { places, forwarding } = forwardingTo({ "/hats/1": "/bags", "/hats/first": "/bags#top" });
  const shop = await startGateway([shell(), hats()], { forwarding });
  const visit = async (url: string) => outcome(await shop.get(url));

  expect(await visit("/hats/1")).toEqual([200, null]);
  expect(await visit("/hats/first?fbclid=A%2fb")).toEqual([301, "/bags?fbclid=A%2fb#top"]);
  expect(await visit("/old")).toEqual([404, null]);
  places["/old"] = "https://social.example/us?utm_source=shop";
  expect(await visit("/old?utm_source=ad&gclid=1")).toEqual([
    301,
    "https://social.example/us?utm_source=shop&gclid=1",
  ]);
  expect(await visit("/broken")).toEqual([503, null]);

  shop.api.body = "second";
  expect(await visit("/hats/first")).toEqual([200, null]);
});

test("a crowd at an old address shares one render", async () => {
  const { forwarding } = forwardingTo({ "/hats/first": "/bags" });
  const shop = await startGateway([shell(), hats()], { forwarding });
  await shop.get("/hats/first");
  shop.api.calls.length = 0;
  const crowd = Array.from({ length: 20 }, (_, click) => shop.get(`/hats/first?fbclid=${click}`));
  expect(new Set((await Promise.all(crowd)).map(({ status }) => status))).toEqual(new Set([301]));
  expect(shop.api.calls).toHaveLength(1);

  shop.api.body = "second";
  shop.clock.now += 500;
  expect((await shop.get("/hats/first")).status).toBe(200);
});

test("with no room to render, an old address still arrives and a live page is not passed over", async () => {
  const { forwarding } = forwardingTo({ "/old": "/bags", "/hats/1": "/bags" });
  const shop = await crowdedShop({ waitMs: 60_000 }, { forwarding });
  await shop.hold("/bags?block");
  await shop.enqueue("/hats/2");
  await shop.enqueue("/hats/3");
  const old = await shop.enqueue("/old?gclid=1");
  const live = await shop.enqueue("/hats/1");
  shop.release();
  expect((await old.reply).url).toBe(`${shop.url}/bags?gclid=1`);
  expect((await live.reply).url).toBe(`${shop.url}/hats/1`);
});

test("a 404 is counted unless it is private, a preview's, or no page that a person opened", async () => {
  const { missed, forwarding } = forwardingTo({});
  const page = "if (request.url.includes('secret')) result.status = 404; return ''";
  const till = remote("till", { paths: ["/till/:id"], route: { private: true }, page });
  const shop = await startGateway([shell(), till], { forwarding });
  const link = await shop.ship("previews", [remote("bags")]);
  await shop.get("/in-preview", cookieOf(await shop.get(link.body.url)));
  await shop.get("/till/secret");
  await shop.get("/picture", { "sec-fetch-dest": "image" });
  await shop.get("/gone?utm_source=ad");
  expect(missed).toEqual(["/gone"]);
});
