import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { archiveOf, remote, shell } from "../../test/builds";
import { startGateway, TOKEN } from "../../test/start-gateway";

const shirts = (release: string) =>
  remote("shirts", { release, page: `return "${release}"`, route: { cache: true } });

test("the next request shows a deploy or a rollback, and the history says who did what", async () => {
  const shop = await startGateway([shell(), shirts("r1")]);
  expect(await shop.read("/shirts")).toBe("r1");
  for (const release of ["r2", "r3"]) {
    await shop.deploy(shirts(release));
    expect(await shop.read("/shirts")).toBe(release);
  }
  for (const release of ["r2", "r1"]) {
    await shop.rollBack("shirts");
    expect(await shop.read("/shirts")).toBe(release);
  }
  expect((await shop.rollBack("shirts")).body.detail).toBe(
    "shirts has no earlier release to return to.",
  );
  expect((await shop.rollBack("hats")).status).toBe(404);
  expect((await shop.get("/releases/shirts/r3/remoteEntry.js")).status).toBe(200);

  const { history } = await shop.status();
  const done = { part: "shirts", actor: "DEPLOY_TOKEN", at: shop.clock.now };
  expect(history.slice(1, 3)).toEqual([
    { ...done, action: "rollback", release: "r2" },
    { ...done, action: "deploy", release: "r3" },
  ]);
});

test("a new remote's page is served, until its first deploy is rolled back", async () => {
  const shop = await startGateway([shell()]);
  await shop.deploy(remote("blog"));
  expect(await shop.read("/blog")).toBe("blog");
  expect((await shop.rollBack("blog")).body.events[0].action).toBe("withdraw");
  expect((await shop.get("/blog")).status).toBe(404);
});

test("a page's HTML and scripts come from one release while deploys go on", async () => {
  const shop = await startGateway([shell(), shirts("r0")]);
  const seen = new Set<string>();
  let deploying = true;
  const shopper = async (_: unknown, number: number) => {
    for (let visit = 0; deploying; visit++) {
      const html = await (await shop.get(`/shirts?visit=${number % 2 ? visit : 0}`)).text();
      const [, rendered, scripts] = /<main>(\w+).*\/shirts\/(\w+)\//.exec(html)!;
      seen.add(`${rendered} ${scripts}`);
    }
  };
  const shoppers = Array.from({ length: 4 }, shopper);
  for (const release of ["r1", "r2", "r3", "r4"]) await shop.deploy(shirts(release));
  deploying = false;
  await Promise.all(shoppers);
  expect(seen.size).toBeGreaterThan(2);
  for (const pair of seen) expect(pair).toMatch(/^(r\d) \1$/);
});

test("deploys of different remotes to different instances all land, and each sees them", async () => {
  const bundled = [shell()];
  const first = await startGateway(bundled);
  const second = await startGateway(bundled, { location: first.location });
  const names = ["hats", "bags", "belts", "ties"];
  const replies = await Promise.all(
    names.map((name, position) => (position % 2 ? first : second).deploy(remote(name))),
  );
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  for (const shop of [first, second]) {
    const pages = () => Promise.all(names.map((name) => shop.read(`/${name}`)));
    await expect.poll(pages, { timeout: 20_000 }).toEqual(names);
  }
});

test("of two remotes that race for one route, one gets it", async () => {
  const bundled = [shell()];
  const first = await startGateway(bundled);
  const second = await startGateway(bundled, { location: first.location });
  const paths = ["/sale"];
  const replies = await Promise.all([
    first.deploy(remote("hats", { paths })),
    second.deploy(remote("bags", { paths })),
  ]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test("an upgrade brings its builds, but undoes no deploy and no rollback", async () => {
  const version = (release: string) => [
    shell({ release }),
    ...["hats", "bags", "ties"].map((name) =>
      remote(name, { release, page: `return "${release}"` }),
    ),
  ];
  const first = await startGateway(version("v1"));
  const { location } = first;
  await first.deploy(remote("hats", { page: `return "deployed"` }));
  await first.stop();

  const second = await startGateway(version("v2"), { location });
  await second.rollBack("bags");
  await second.stop();

  const third = await startGateway(version("v3"), { location });
  const pages = await Promise.all(["/hats", "/bags", "/ties"].map((path) => third.read(path)));
  expect(pages).toEqual(["deployed", "v1", "v3"]);
  const { history } = await third.status();
  await third.stop();

  const restarted = await startGateway(version("v3"), { location });
  expect((await restarted.status()).history).toEqual(history);
});

test("a bundled build that the gate refuses is logged, and the others go live", async () => {
  const shop = await startGateway([remote("hats"), remote("bags", { contract: 9 }), shell()]);
  expect(await shop.read("/hats")).toBe("hats");
  expect((await shop.get("/bags")).status).toBe(404);
  expect(shop.logs.join()).toContain("bags needs contract version 9");
  await expect(startGateway([remote("hats")])).rejects.toThrow("No build of the shell is live");
});

test("a deploy whose command is killed during the trial changes nothing", async () => {
  let duringTrial = async () => {};
  const callApi = () => duringTrial().then(() => ({ status: 200, headers: {}, body: null }));
  const shop = await startGateway([shell(), remote("hats")], { callApi });
  const candidate = remote("hats", { page: `await api({ path: "/api/hats" }); return "new"` });
  await shop.call("POST", "uploads", archiveOf(candidate));

  const connected = once(shop.app.server, "connection");
  const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
  const command = request(`${shop.url}/releases/deploys`, { method: "POST", headers });
  duringTrial = async () => {
    const [socket] = await connected;
    command.destroy();
    await once(socket, "close");
  };
  command.on("error", () => {}).end(JSON.stringify({ releases: [candidate.id] }));

  await expect.poll(() => shop.logs.join(), { timeout: 20_000 }).toContain("command went away");
  expect(await shop.read("/hats")).toBe("hats");
});
