import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import {
  browse,
  canary,
  hats,
  part,
  range,
  rulings,
  SERVING,
  startShop,
  THROW,
  visitor,
} from "../../test/judging";

const ended = (part: string, reason: string) => ({
  part,
  release: "new",
  action: "end canary",
  reason: expect.stringContaining(reason),
});

test("a canary that throws ends unasked, on the evidence of two instances, and on both", async () => {
  const told = [];
  const announce = async (_trx, news) => void told.push(news);
  const first = await startShop({ announce });
  await canary(first, hats("new", THROW));
  const second = await startShop({ location: first.location, announce }, []);
  await browse(first, [1, 2], "/hats");
  expect(await rulings(first, second)).toEqual([]);

  await browse(second, [3], "/hats");
  for (const shop of [first, second]) {
    await expect.poll(() => shop.read("/hats", visitor(1)), { timeout: 20_000 }).toBe("old");
  }
  const reason = "hats@new failed on the server for 3 of 3 visitors";
  expect(await rulings(first, second)).toMatchObject([ended("hats", reason)]);
  expect(told).toMatchObject([ended("hats", ": No hats")]);
});

test("a canary that fails only at some addresses ends, and another team's good one stays", async () => {
  const shop = await startShop();
  await canary(shop, hats("new", `if (request.url.endsWith("7")) ${THROW}`));
  await canary(shop, part("bags", "new"), 50);
  await browse(shop, range(40), "/bags");
  await browse(shop, range(40), (number) => `/hats/${number}`);
  expect(await rulings(shop)).toMatchObject([ended("hats", "No hats")]);
});

test("a failure counts only where the other release renders the same address", async () => {
  const broken = `if (request.url === "/hats/broken") ${THROW};`;
  const gone = `request.url === "/hats/gone"`;
  const old = hats("old", `${broken} if (${gone}) result.status = 404;`);
  const shop = await startShop({}, [shell(), old]);
  await canary(shop, hats("new", `${broken} if (${gone}) ${THROW}`));
  for (const path of ["/hats/broken", "/hats/gone"]) {
    await browse(shop, range(4), path);
    await browse(shop, [0], "/hats");
  }
  expect(await rulings(shop)).toEqual([]);
});

test("a page that has moved is compared with the other release's, at its former address", async () => {
  const old = hats("old", `if (request.url === "/hats/gone") result.status = 404;`);
  const shop = await startShop({}, [shell(), old]);
  const links = {
    required: [],
    optional: [],
    purchase: [],
    redirects: { "/hats/:id": "/caps/:id" },
  };
  await canary(shop, hats("new", THROW, { paths: ["/caps/:id"], links }));
  await browse(shop, range(3), "/caps/gone");
  expect(await rulings(shop)).toEqual([]);
  await browse(shop, range(3), "/caps/1");
  expect(await rulings(shop)).toMatchObject([ended("hats", "No hats")]);
});

test("a canary that fails no more often than the live release stays", async () => {
  const failingAt = (digit: number) => `if (request.url.endsWith("${digit}")) ${THROW}`;
  const shop = await startShop({}, [shell(), hats("old", failingAt(1))]);
  await browse(shop, range(50, 100), (number) => `/hats/${number}`);
  await canary(shop, hats("new", failingAt(2)));
  await browse(shop, range(50), (number) => `/hats/${number}`);
  expect(await rulings(shop)).toEqual([]);
});

test("an API outage ends nothing, even if it is over before the other release is tried", async () => {
  const shop = await startShop();
  await canary(shop, hats("new"));
  await shop.deploy(part("bags", "new"));
  shop.api.status = 503;
  await browse(shop, range(20), (number) => (number % 2 ? "/hats" : "/bags"));
  shop.api.status = 200;
  expect(await rulings(shop)).toEqual([]);
});

test("one visitor ends nothing with an address, though it pauses the release for all", async () => {
  const shop = await startShop();
  await canary(shop, hats("new", `if (request.url.includes("odd")) ${THROW}`));
  for (const number of range(30)) {
    const network = `2001:db8:7:${number}::${number}`;
    await shop.read(`/hats?odd=${number}`, { ...visitor(number), "x-forwarded-for": network });
  }
  expect(await rulings(shop)).toEqual([]);
  expect(await browse(shop, range(5), "/hats")).toContain("Left to the browser");
  expect(await rulings(shop)).toEqual([]);
});

test("visitors who find a failing canary paused still count against it", async () => {
  const shop = await startShop();
  await canary(shop, hats("new", THROW));
  await browse(shop, [1, 1, 1, 1, 1], "/hats/1");
  await browse(shop, [2, 3], (number) => `/hats/${number}`);
  expect(await rulings(shop)).toMatchObject([ended("hats", "3 of 3")]);
});

test("behind an unknown proxy the shop tries the canary's own pages itself", async () => {
  const shop = await startShop({ trustProxy: false });
  await canary(shop, part("bags", "new", `if (request.url !== "/bags") ${THROW}`));
  await browse(shop, range(12), "/bags/1");
  await canary(shop, hats("new", THROW));
  await browse(shop, range(12), "/hats/1");
  expect(await rulings(shop)).toMatchObject([ended("hats", "each time that the shop tried /hats")]);
});

test("a failed filler counts for each visitor who gets its page from the cache", async () => {
  const filler = `if (request.releases.some(({ manifest }) => manifest.release === "new"))
    result.failures.push({ part: "bags", slot: "below", message: "No bags" })`;
  const host = hats("old", filler, { route: { cache: true } });
  const shop = await startShop({}, [shell(), host, part("bags", "old")]);
  await canary(shop, part("bags", "new"));
  expect(await browse(shop, range(3), "/hats")).toEqual(["old", "old", "old"]);
  expect(await rulings(shop)).toMatchObject([ended("bags", "No bags")]);
});

test("a canary whose pages are errors ends, though it throws nothing", async () => {
  const shop = await startShop();
  await canary(shop, hats("new", "result.status = 503"));
  await browse(shop, range(3), "/hats");
  expect(await rulings(shop)).toMatchObject([ended("hats", "status 503")]);
});

test("a new part's canary is compared with the shop without it", async () => {
  const shop = await startShop();
  await canary(shop, part("caps", "new", THROW));
  await browse(shop, range(3), "/caps");
  expect(await rulings(shop)).toMatchObject([ended("caps", "3 of 3 visitors: No hats")]);
});

test.each([
  ["fails itself", `if (${SERVING}) ${THROW};`, "No hats"],
  ["breaks a remote", `if (${SERVING}) exports.sharedModules.greeting.hello = null;`, "caps fails"],
])("a shell's canary that %s ends, and the remote's canary stays", async (_name, fault, reason) => {
  const server = `const greeting = require("greeting");
    exports.modules = { page: () => greeting.hello.trim() };`;
  const shop = await startShop({}, [shell(), remote("caps", { server })]);
  const code = String(shell().files["server.cjs"]).replace("const path", `${fault} const path`);
  await canary(shop, remote("caps", { release: "new", server }));
  await canary(shop, shell({ release: "new", server: code }));
  await browse(shop, range(3), "/caps");
  expect(await rulings(shop)).toMatchObject([ended("shell", reason)]);
  expect(await shop.read("/caps")).toBe("Hello from the shell");
});

test("a canary that runs again is not judged by its last run, nor by its previews", async () => {
  const shop = await startShop();
  const build = hats("new", `if (reply.body === "break") ${THROW}`);
  await canary(shop, build);
  shop.api.body = "break";
  await browse(shop, range(3), "/hats");
  expect(await rulings(shop)).toHaveLength(1);

  shop.clock.now += 1;
  await canary(shop, build);
  const link = await shop.get((await shop.ship("previews", [build])).body.url);
  const cookie = link.headers.getSetCookie()[0].split(";")[0];
  for (const number of range(6)) await shop.read("/hats", { ...visitor(number), cookie });
  await browse(shop, [9], "/hats");
  expect(await rulings(shop)).toHaveLength(1);
  expect((await shop.status()).parts[1].canary.errors).toMatchObject([{ count: 4 }]);
});
