import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { browse, canary, hats, part, range, rulings, startShop, THROW } from "../../test/judging";
import { PROBATION_MS } from "./cases";

test("a deploy that fails falls back once, however many instances see it", async () => {
  const first = await startShop();
  await first.deploy(hats("before", `if (reply.body === "break") ${THROW}`));
  await first.deploy(hats("new", THROW));
  const second = await startShop({ location: first.location }, []);
  await Promise.all([first, second].map((shop) => browse(shop, range(3), "/hats")));
  const fellBack = [
    { action: "fall back", release: "before", reason: expect.stringContaining("hats@new failed") },
  ];
  expect(await rulings(first, second)).toMatchObject(fellBack);
  expect(await first.read("/hats")).toBe("before");

  first.api.body = "break";
  await browse(first, range(5), "/hats");
  expect(await rulings(first, second)).toMatchObject(fellBack);
});

test("a promoted canary has its half hour too, and after it a release stays", async () => {
  const shop = await startShop();
  await shop.deploy(hats("new", THROW));
  shop.clock.now += 1;
  await canary(shop, part("bags", "new", THROW));
  await shop.call("POST", "promotions", { part: "bags" });
  shop.clock.now += PROBATION_MS - 1;
  for (const path of ["/hats", "/bags"]) await browse(shop, range(3), path);
  expect(await rulings(shop)).toMatchObject([{ part: "bags", action: "fall back" }]);
});

test("parts that were deployed together fall back together, unless deployed again since", async () => {
  const shop = await startShop();
  await shop.deploy(
    hats("new", THROW),
    part("bags", "new"),
    part("caps", "new"),
    part("ties", "new"),
  );
  await shop.deploy(part("ties", "newer"));
  await browse(shop, range(3), "/hats");
  expect(await rulings(shop)).toMatchObject([
    { part: "hats", action: "fall back" },
    { part: "bags", action: "fall back" },
    { part: "caps", action: "withdraw" },
  ]);
  const pages = await Promise.all(
    ["/hats", "/bags", "/caps", "/ties"].map((path) => shop.read(path)),
  );
  expect(pages).toEqual(["old", "old", "Not found", "newer"]);
});

test("a fall-back that the gate refuses is told once, and made when the gate allows it", async () => {
  const old = hats("old", "", { paths: ["/hats", "/caps"] });
  const shop = await startShop({}, [shell(), old]);
  await shop.deploy(hats("new", THROW));
  await shop.deploy(remote("caps"));
  for (const from of [0, 10]) {
    shop.clock.now += 60_000;
    await browse(shop, range(3, from), "/hats");
    expect(await rulings(shop)).toMatchObject([
      {
        release: "new",
        action: "fall-back refused",
        reason: expect.stringMatching(/collides.*No hats/),
      },
    ]);
  }

  await shop.rollBack("caps");
  shop.clock.now += 60_000;
  await browse(shop, [20], "/hats");
  expect((await rulings(shop)).at(-1)).toMatchObject({ action: "fall back", release: "old" });
});
