import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { cookieOf, startGateway } from "../../test/start-gateway";

type Shop = Awaited<ReturnType<typeof startGateway>>;

const DEFAULTS = { apiUrl: "https://api.example/v1", rate: 1 };

const points = (settings: object = {}, origins: object = {}) =>
  remote("points", {
    page: "return JSON.stringify(own.settings)",
    route: { cache: true },
    needs: {
      settings: { ...DEFAULTS, ...settings },
      origins: { connect: [{ setting: "apiUrl" }], ...origins },
    },
  });

const set = (shop: Shop, values: object, token?: string) =>
  shop.call("POST", "settings?part=points", { values }, token);
const shown = async (shop: Shop) => JSON.parse((await shop.read("/points"))!);
const policy = async (shop: Shop, headers = {}) =>
  (await shop.get("/", headers)).headers.get("content-security-policy");

test("a setting reaches cached pages, the policy and other instances, and outlives releases", async () => {
  const shop = await startGateway([shell(), points()]);
  const second = await startGateway([], { location: shop.location });
  expect([await shown(shop), await shown(second)]).toEqual([DEFAULTS, DEFAULTS]);
  expect(await policy(shop)).toContain("connect-src 'self' https://api.example;");

  const changed = { apiUrl: "https://test.example/v1", rate: 2.5 };
  const { body } = await set(shop, { ...changed, rate: "2.5" });
  expect(body.opened).toEqual([
    { part: "points", kind: "connect", origin: "https://test.example" },
  ]);
  expect(body.settings[1]).toEqual({ name: "rate", value: 2.5, default: 1, source: "shop" });
  expect(await shown(shop)).toEqual(changed);
  expect(await policy(shop)).toContain("connect-src 'self' https://test.example;");
  await expect.poll(() => shown(second), { timeout: 20_000 }).toEqual(changed);

  expect((await shop.deploy(points())).body.opened).toEqual([]);
  expect(await shown(shop)).toEqual(changed);
  await shop.rollBack("points");
  expect(await shown(shop)).toEqual(changed);

  await Promise.all([set(shop, { rate: null }), set(second, { apiUrl: null })]);
  await set(shop, { rate: null });
  expect(await shown(shop)).toEqual(DEFAULTS);
  const actions = (await shop.status()).history.map(({ action }: { action: string }) => action);
  expect(actions.filter((action: string) => action.includes("rate"))).toEqual([
    "reset rate",
    "set rate=2.5",
  ]);
});

test("one bad value refuses the whole change, and a token keeps to its own part", async () => {
  const shop = await startGateway([shell(), points({ note: "" })]);
  for (const [values, cause] of [
    [{ rat: "2" }, "The remote declares apiUrl, rate, note."],
    [{ constructor: "2" }, "No setting is named"],
    [{ rat: null }, "No setting is named"],
    [{ rate: "" }, "rate must be a number"],
    [{ note: "a".repeat(501) }, "note may have at most 500 characters."],
    [{ note: "a\0b" }, "no control characters"],
    [{ apiUrl: "https://a.example; script-src *" }, "apiUrl must name one host"],
  ] as const) {
    const refused = await set(shop, { note: "Kept out", ...values });
    expect([refused.status, refused.text]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect(await shown(shop)).toEqual({ ...DEFAULTS, note: "" });
  expect((await shop.call("GET", "settings?part=nobody")).status).toBe(404);

  const tokenOf = async (part: string) =>
    (await shop.call("POST", "tokens", { name: part, part })).body.token;
  const other = await tokenOf("shell");
  expect((await set(shop, { rate: "2" }, "wrong")).status).toBe(401);
  expect((await set(shop, { rate: "2" }, other)).status).toBe(403);
  expect((await shop.call("GET", "settings?part=points", undefined, other)).status).toBe(403);
  expect((await set(shop, { rate: "2" }, await tokenOf("points"))).status).toBe(200);
  expect((await shop.status()).history[0]).toMatchObject({ action: "set rate=2", actor: "points" });
});

test("a preview and a canary have their own origins, and name the new ones", async () => {
  const shop = await startGateway([shell(), points()]);
  const next = points({}, { script: ["https://cdn.example"] });
  const opened = [{ part: "points", kind: "script", origin: "https://cdn.example" }];
  const allowed = /script-src [^;]* https:\/\/cdn\.example;/;

  const preview = (await shop.ship("previews", [next])).body;
  expect(preview.opened).toEqual(opened);
  expect(await policy(shop, cookieOf(await shop.get(preview.url)))).toMatch(allowed);
  expect(await policy(shop)).not.toContain("cdn.example");

  expect((await shop.ship("deploys", [next], { canaryPercent: 100 })).body.opened).toEqual(opened);
  expect(await policy(shop)).toMatch(allowed);
  await shop.rollBack("points");
  expect(await policy(shop)).not.toContain("cdn.example");
});

test("values go live with their deploy or not at all, and a preview keeps its own", async () => {
  const shop = await startGateway([shell(), points()]);
  const values = { rate: "2", note: "ঈদ" };
  const broken = remote("points", { page: "throw 1", needs: points({ note: "" }).manifest.needs });
  expect((await shop.ship("deploys", [broken], { values })).status).toBe(409);

  const next = points({ note: "" });
  const preview = (await shop.ship("previews", [next], { values })).body;
  const held = await shop.read("/points", cookieOf(await shop.get(preview.url)));
  expect(JSON.parse(held!)).toEqual({ ...DEFAULTS, rate: 2, note: "ঈদ" });
  for (const path of ["previews", "deploys"]) {
    expect((await shop.ship(path, [next], { values: { rat: "2" } })).text).toContain("No setting");
    expect((await shop.ship(path, [next, shell()], { values })).text).toContain("one release");
  }
  const long = {
    values: { note: "ঈ".repeat(500), apiUrl: `https://a.example/${"a".repeat(480)}` },
  };
  expect((await shop.ship("previews", [next], long)).text).toContain("can carry 2000 bytes");
  expect(await shown(shop)).toEqual(DEFAULTS);

  await shop.ship("deploys", [next], { values });
  expect(await shown(shop)).toEqual({ ...DEFAULTS, rate: 2, note: "ঈদ" });
});

test("a value must fit every release that reads it, and can change its type with a deploy", async () => {
  const shop = await startGateway([shell(), points()]);
  const worded = points({ rate: "single" });
  const values = { rate: "double" };
  const canary = await shop.ship("deploys", [worded], { values, canaryPercent: 5 });
  expect(canary.text).toContain("rate must be a number");
  await shop.ship("deploys", [worded], { values });
  expect((await shown(shop)).rate).toBe("double");

  expect((await shop.deploy(points())).text).toContain("poshak settings points --reset rate");
  await shop.rollBack("points");
  expect((await shop.call("GET", "settings?part=points")).body.settings[1]).toMatchObject({
    value: 1,
    source: "unused",
  });
});

test("a value that breaks a page is refused, unless the page is broken already", async () => {
  const page = `if (own.settings.rate === 0 || (await api({ method: "GET", path: "/api/p" })).body === "bad") throw new Error("No rate.");
    return String(own.settings.rate);`;
  const build = remote("points", { page, needs: { settings: { rate: 1 }, origins: {} } });
  const shop = await startGateway([shell(), build]);
  expect((await set(shop, { rate: "0" })).text).toContain("fails to render /points: No rate.");
  expect(await shop.read("/points")).toBe("1");

  shop.api.body = "bad";
  expect((await set(shop, { rate: "2" })).status).toBe(200);
});

test("the gate refuses a declaration that is unsound, too long, or beyond the shell", async () => {
  const shop = await startGateway([shell(), points()]);
  const many = (kind: string) =>
    Array.from({ length: 20 }, (_, index) => `https://${"a".repeat(50)}.${kind}${index}.example`);
  for (const [build, cause] of [
    [points({}, { script: ["'unsafe-inline'"] }), "needs.origins.script.0"],
    [points({}, { script: many("script"), font: many("font") }), "and may take 2000."],
    [shell({ shared: {} }), "points declares settings or origins, which the shell does not"],
  ] as const) {
    expect((await shop.deploy(build)).text).toContain(cause);
  }
});

test("the public environment gives a setting its value, and wakes a dormant remote", async () => {
  const tagged = remote("points", {
    page: "return JSON.stringify(own.settings)",
    files: { "sandbox.html": "<body>" },
    needs: {
      settings: { key: "", other: "" },
      origins: { script: ["https://tag.example"] },
      environment: { key: "POSHAK_PUBLIC_KEY", other: "PATH" },
      onlyWith: ["key"],
    },
  });
  const dormant = await startGateway([shell(), tagged]);
  expect(await policy(dormant)).not.toContain("tag.example");
  const { opened } = (await set(dormant, { key: "stored" })).body;
  expect(opened).toEqual([{ part: "points", kind: "script", origin: "https://tag.example" }]);

  expect(dormant.gateway.liveSetting("POSHAK_PUBLIC_KEY")).toBe("stored");

  const publicEnvironment = { POSHAK_PUBLIC_KEY: "given" };
  const shop = await startGateway([], { location: dormant.location, publicEnvironment });
  expect(await shown(shop)).toEqual({ key: "given", other: "" });
  expect(await policy(shop)).toContain("https://tag.example");
  expect((await set(shop, { key: "mine" })).text).toContain(
    "comes from the shop's POSHAK_PUBLIC_KEY",
  );
  const { settings } = (await shop.call("GET", "settings?part=points")).body;
  expect(settings[0]).toMatchObject({ value: "given", source: "environment" });

  const { headers } = await shop.get(`/releases/points/${tagged.id.release}/sandbox.html`);
  expect(headers.get("content-security-policy")).toMatch(/^sandbox allow-scripts allow-forms;/);
});
