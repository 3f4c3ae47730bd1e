import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { remote, shell, type TestBuild } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const banner = { slots: ["banner"] };
const shirts = { ...banner, paths: ["/shirts", "/:name/:sku"], shared: { greeting: ["hello"] } };
const startShop = () => startGateway([shell(banner), remote("shirts", shirts)]);
const weighing = (kilobytes: number) => randomBytes(kilobytes * 1000);

async function expectRefusals(cases: [TestBuild, string][]) {
  const shop = await startShop();
  const before = await shop.status();
  for (const [build, cause] of cases) {
    const { status, body } = await shop.deploy(build);
    expect(status, cause).toBe(409);
    expect(body.problems).toContainEqual({ message: expect.stringContaining(cause) });
  }
  expect((await shop.status()).history).toEqual(before.history);
  expect(await shop.read("/shirts")).toBe("shirts");
}

test("a remote that needs more than the shell provides is refused", () =>
  expectRefusals([
    [remote("blog", { contract: 2 }), "blog needs contract version 2, and the shell provides 1"],
    [remote("blog", { shared: { greeting: ["hello", "bye"] } }), `blog uses bye from "greeting"`],
    [
      remote("blog", { shared: { toString: [] } }),
      `blog uses "toString", which the shell does not`,
    ],
  ]));

test("a shell that would break a live remote is refused", () =>
  expectRefusals([
    [shell({ ...banner, shared: { greeting: [] } }), `shirts uses hello from "greeting"`],
    [shell({ ...banner, contract: 0 }), "shirts needs contract version 1"],
    [shell({ ...banner, paths: ["/", "/shirts"] }), "collides with shell's route /shirts"],
    [
      shell({ ...banner, server: "throw new Error('No start')" }),
      "shell fails to render /: No start",
    ],
    [shell({ ...banner, server: "exports.render = async () => ({})" }), "rendered no HTML"],
  ]));

test("a route that equals another or takes a reserved path is refused", () =>
  expectRefusals([
    [remote("blog", { paths: ["/Shirts/"] }), "collides with blog's route /Shirts/"],
    [
      remote("blog", { paths: ["/:year/:slug"] }),
      "shirts's route /:name/:sku collides with blog's",
    ],
    ...["/api/posts", "/releases", "/healthz", "/bn/blog", "/sitemap.xml"].map(
      (path): [TestBuild, string] => [
        remote("blog", { paths: [path] }),
        `${path} takes a reserved`,
      ],
    ),
    [remote("blog", { paths: ["/"] }), "collides with the shell's home page"],
    [remote("preview"), "The name preview is reserved"],
  ]));

test("a slot that the shell requires is never left empty", () =>
  expectRefusals([[remote("shirts"), "shirts would no longer fill the shell's slot banner"]]));

test("any other change to slots and their fillers goes through", async () => {
  const shop = await startShop();
  const builds = [
    remote("shirts", { ...shirts, offers: { "pages/page": ["below"] } }),
    remote("blog", { slots: ["banner", "below", "offered-by-nobody"] }),
    remote("shirts", { ...shirts, slots: [] }),
    shell(),
    remote("blog"),
  ];
  for (const build of builds) expect((await shop.deploy(build)).status).toBe(200);
});

test("a filler is tried on its host's page, and its failure refuses nobody else", async () => {
  const page = `for (const { manifest: { name, slots } } of request.releases) {
      const excusable = slots.includes("slow");
      if (excusable || slots.includes("inner")) result.failures.push({ part: name, slot: "inner", message: "No points", excusable });
    }`;
  const host = { page, offers: { "pages/page": ["outer"] } };
  const middle = remote("middle", { slots: ["outer"], offers: { "slots/outer": ["inner"] } });
  const shop = await startGateway([shell(), remote("shirts", host), middle]);
  const points = { slots: ["inner"] };
  expect((await shop.deploy(remote("points", points))).text).toContain(
    "points fails to render /shirts: No points",
  );
  expect((await shop.deploy(remote("points", { slots: ["inner", "slow"] }))).status).toBe(200);

  await shop.deploy(remote("shirts"));
  expect((await shop.deploy(remote("points", points))).status).toBe(200);
  expect((await shop.deploy(remote("shirts", host))).status).toBe(200);
});

test("a build over any size budget is refused", () => {
  const chunks = Object.fromEntries([1, 2, 3, 4].map((n) => [`${n}.js`, weighing(210)]));
  return expectRefusals([
    [
      remote("blog", {
        files: { "a.js": weighing(120) },
        modules: { "pages/page/view": ["a.js"] },
      }),
      "blog's JavaScript for pages/page/view is 121 kB, over its budget of 100 kB",
    ],
    [remote("blog", { files: chunks }), "blog's JavaScript in all is 841 kB"],
    [remote("blog", { files: { "a.css": weighing(41) }, styles: "a.css" }), "style sheet is 41 kB"],
    [remote("blog", { server: " ".repeat(5_001_000) }), "server bundle is 5001 kB"],
  ]);
});

test("a remote whose page does not render is refused", () => {
  // The made-up address would be not found, so only a real link shows the fault.
  const detail = `if (request.url === "/blog") return '<a href="/shirts">Up</a><a href="/blog/eid">Eid</a>';
    if (request.url === "/blog/eid") throw new Error("No author");
    result.status = 404;`;
  return expectRefusals([
    [
      remote("blog", { page: "throw new Error('No posts')" }),
      "blog fails to render /blog: No posts",
    ],
    [remote("blog", { server: "this is not JavaScript" }), "blog fails to render /blog"],
    [remote("blog", { page: "require('node:fs')" }), `requires "node:fs", which is not provided`],
    [remote("blog", { page: "result.status = 500" }), "It answered with status 500"],
    [remote("blog", { page: "process.exit(1)" }), "blog fails to render /blog: Its code ended"],
    [remote("blog", { paths: ["/blog/:slug", "/blog"], page: detail }), "/blog/eid: No author"],
  ]);
});

test("parts that change together may move a route and retire a slot", async () => {
  const shop = await startShop();
  const builds = [shell(), remote("shirts", { paths: [] }), remote("tops", { paths: ["/shirts"] })];
  expect((await shop.deploy(...builds)).status).toBe(200);
  expect(await shop.read("/shirts")).toBe("tops");
});

test("a rollback is checked against the remotes that are live now", async () => {
  const shop = await startShop();
  await shop.deploy(shell({ ...banner, shared: { greeting: ["hello", "bye"] } }));
  await shop.deploy(remote("blog", { shared: { greeting: ["bye"] } }));
  expect((await shop.rollBack("shell")).text).toContain("blog uses bye");
  await shop.rollBack("blog");
  expect((await shop.rollBack("shell")).status).toBe(200);
});

test("a page that is already broken does not hold up the shell's team", async () => {
  const page = `if ((await api({ path: "/api/posts" })).body === "odd") throw new Error("Odd")`;
  const shop = await startGateway([shell(), remote("blog", { page })]);
  shop.api.body = "odd";
  expect((await shop.deploy(shell())).status).toBe(200);
});

test("while the API is down a deploy is refused, but a rollback goes through", async () => {
  const page = `result.status = (await api({ path: "/api/posts" })).status`;
  const shop = await startGateway([shell(), remote("blog", { page })]);
  await shop.deploy(remote("blog", { page }));
  shop.api.status = 503;
  expect((await shop.deploy(remote("blog", { page }))).text).toContain("(/api/posts gave 503)");
  expect((await shop.rollBack("blog")).status).toBe(200);
});
