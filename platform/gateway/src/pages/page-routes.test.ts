import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { remote, shell, writeBuild } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const showsApi = `return (await api({ path: "/api/price" })).body + " " + request.url`;

test("a page is rendered from its remote, the shell's shared modules and the API", async () => {
  const page = `return require("greeting").hello + ", " + (await api({ path: "/api/price" })).body`;
  const styled = { page, styles: "a.css", files: { "a.css": " b{}" } };
  const shop = await startGateway([shell(), remote("shirts", styled)]);

  expect(await shop.read("/shirts")).toBe("Hello from the shell, first b{}");
  expect(shop.api.calls.at(-1)).toEqual([{ path: "/api/price" }, "127.0.0.1"]);
  expect(await shop.read("/")).toBe("Home");
  expect((await shop.get("/nothing")).status).toBe(404);
});

test("a page is compressed as the browser asks, and allows only its own inline scripts", async () => {
  const page = "result.cardPayments = true; return 'pay'";
  const cardOrigins = { "frame-src": ["https://cards.example"] };
  const shop = await startGateway([shell(), remote("pay", { page })], { cardOrigins });
  for (const [accepted, encoding] of [
    ["gzip, br", "br"],
    ["gzip", "gzip"],
    ["identity", null],
  ]) {
    const response = await shop.get("/", { "accept-encoding": accepted! });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(await response.text()).toContain("Home");
  }
  const { headers } = await shop.get("/");
  const hash = createHash("sha256").update("start()").digest("base64");
  expect(headers.get("content-security-policy")).toContain(`script-src 'self' 'sha256-${hash}';`);
  expect(headers.get("content-security-policy")).not.toContain("cards.example");
  expect(headers.get("cache-control")).toBe("private, no-cache");
  expect(headers.has("set-cookie")).toBe(false);
  expect((await shop.get("/pay")).headers.get("content-security-policy")).toContain(
    "frame-src 'self' https://cards.example;",
  );
});

test("a cached page ignores advert parameters and shows a change within five seconds", async () => {
  const cached = remote("shirts", { page: showsApi, route: { cache: true } });
  const shop = await startGateway([shell(), cached]);
  shop.api.calls.length = 0;
  const clicks = ["?fbclid=a", "?utm_source=b&fbclid=c", ""].map((query) => `/shirts${query}`);
  expect(new Set(await Promise.all(clicks.map((url) => shop.read(url))))).toEqual(
    new Set(["first /shirts"]),
  );
  expect(shop.api.calls).toHaveLength(1);

  shop.api.body = "second";
  expect(await shop.read("/shirts")).toBe("first /shirts");
  expect(await shop.read("/shirts?page=2&fbclid=d")).toBe("second /shirts?page=2");
  shop.clock.now += 5000;
  expect(await shop.read("/shirts")).toBe("second /shirts");
});

test("a private page is never shared, stored or indexed", async () => {
  const page = "globalThis.count = (globalThis.count ?? 0) + 1; return String(globalThis.count)";
  const shop = await startGateway([shell(), remote("order", { page, route: { private: true } })]);
  const pages = await Promise.all([1, 2, 3].map(() => shop.read("/order")));
  expect(new Set(pages).size).toBe(3);
  const { headers } = await shop.get("/order");
  expect(headers.get("cache-control")).toBe("private, no-store");
  expect(headers.get("x-robots-tag")).toBe("noindex");
});

test("redirects keep advert parameters and never leave the shop", async () => {
  const page = `Object.assign(result, { status: 301, location: "//else.example/শার্ট" }); return ""`;
  const shop = await startGateway([shell(), remote("old", { page })]);
  const moved = await shop.get("/old?fbclid=a");
  expect(moved.status).toBe(301);
  expect(moved.headers.get("location")).toBe(`/else.example/${encodeURI("শার্ট")}?fbclid=a`);

  for (const [path, location] of [
    ["/old?step=2", "/old?step=2"],
    ["//else.example", "/else.example"],
  ]) {
    const body = new URLSearchParams({ phone: "01712345678" });
    const posted = await fetch(shop.url + path, { method: "POST", body, redirect: "manual" });
    expect([posted.status, posted.headers.get("location")]).toEqual([303, location]);
  }
});

test("a development build replaces its part at once, uncached", async () => {
  const route = { cache: true };
  const shop = await startGateway([shell(), remote("shirts", { route })]);
  for (const text of ["one", "two"]) {
    const page = `return "${text} " + request.development`;
    const folder = await writeBuild(remote("shirts", { release: "dev", page, route }));
    await shop.gateway.useDevelopmentBuild(folder, "http://localhost:4001/");
    expect(await shop.read("/shirts")).toBe(`${text} true`);
  }
  const response = await shop.get("/shirts");
  expect(await response.text()).toContain("http://localhost:4001/remoteEntry.js");
  expect(response.headers.get("content-security-policy")).toContain("ws://localhost:*");
});
