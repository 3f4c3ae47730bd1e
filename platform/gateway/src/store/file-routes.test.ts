import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

test("a release's files are immutable, precompressed and open to ranges", async () => {
  const files = { "media/a.mp4": "0123456789" };
  const shop = await startGateway([shell(), remote("shirts", { release: "r1", files })]);
  for (const encoding of ["br", "gzip", "identity"]) {
    const response = await shop.get("/releases/shirts/r1/remoteEntry.js", {
      "accept-encoding": encoding,
    });
    expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect(response.headers.get("content-type")).toBe("text/javascript; charset=utf-8");
    expect(response.headers.get("cache-control")).toContain("immutable");
    expect(await response.text()).toBe(`console.log("shirts r1")`);
  }
  const part = await shop.get("/releases/shirts/r1/media/a.mp4", { range: "bytes=2-4" });
  expect([part.status, await part.text()]).toEqual([206, "234"]);
});

test("server bundles and unknown files are not found, and that answer is not cached", async () => {
  const server = "exports.modules = { page: () => '' }";
  const files = { "server.cjs.gz": gzipSync(server) };
  const shop = await startGateway([shell(), remote("shirts", { release: "r1", server, files })]);
  const paths = [
    "r1/server.cjs",
    "r1/server.cjs.gz",
    "r1/constructor",
    "r2/remoteEntry.js",
    "%00/a",
  ];
  for (const path of paths) {
    const response = await shop.get(`/releases/shirts/${path}`);
    expect([path, response.status]).toEqual([path, 404]);
    expect(response.headers.get("cache-control")).toBe("no-store");
  }
});
