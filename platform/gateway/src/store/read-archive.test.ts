import { randomBytes } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { archiveOf, remote, shell, type TestBuild } from "../../test/builds";
import { startGateway, TOKEN } from "../../test/start-gateway";

function altered(change: (build: TestBuild) => void) {
  const build = remote("hats");
  change(build);
  return archiveOf(build);
}

test("a bad upload stores nothing and says why", async () => {
  const shop = await startGateway([shell(), remote("hats", { release: "r1" })]);
  const stored = await shop.files.list("releases");
  const good = archiveOf(remote("hats"));
  const cases: [Buffer, number, string][] = [
    [good.subarray(0, good.length - 40), 400, "truncated"],
    [gzipSync(gunzipSync(good).subarray(0, 700)), 400, "truncated"],
    [Buffer.from("not an archive"), 400, "not a gzipped tar"],
    [gzipSync(randomBytes(3000)), 400, "not a gzipped tar"],
    [gzipSync(Buffer.alloc(31_000_000)), 413, "a build may have 30 MB"],
    [archiveOf(remote("hats"), { path: "../outside.js" }), 400, "leaves the release folder"],
    [archiveOf(remote("hats"), { path: "/outside.js" }), 400, "leaves the release folder"],
    [
      altered(({ manifest }) => {
        manifest.files["a/../../outside.js"] = manifest.files["remoteEntry.js"]!;
      }),
      400,
      "leaves the release folder",
    ],
    [
      archiveOf(remote("hats"), { path: "link.js", type: "SymbolicLink", linkpath: "server.cjs" }),
      400,
      "link.js is a SymbolicLink",
    ],
    [archiveOf(remote("hats"), { path: "extra.js" }), 400, "extra.js is not listed"],
    [archiveOf(remote("hats"), { path: "remote.json" }), 400, "remote.json is not valid JSON"],
    [archiveOf(remote("Hats/..")), 400, "does not describe a build"],
    [altered(({ files }) => files["server.cjs"]!.fill(32, 0, 1)), 400, "does not match its hash"],
    [altered(({ files }) => delete files["remoteEntry.js"]), 400, "remoteEntry.js is missing"],
    [archiveOf(remote("hats", { styles: "a.css" })), 400, "a.css is missing"],
    [
      archiveOf(remote("hats", { files: { "remoteEntry.js.gz": gzipSync("other") } })),
      400,
      "remoteEntry.js.gz is not a copy of remoteEntry.js",
    ],
    [
      archiveOf(remote("hats", { release: "r1", page: "return 1" })),
      409,
      "a release never changes",
    ],
  ];
  for (const [upload, status, reason] of cases) {
    const reply = await shop.call("POST", "uploads", upload);
    expect(reply.text).toContain(reason);
    expect(reply.status, reason).toBe(status);
  }
  const oversized = await shop.app.inject({
    method: "POST",
    url: "/releases/uploads",
    headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/gzip" },
    body: Buffer.alloc(30_000_001),
  });
  expect(oversized.json().detail).toContain("a build may have 30 MB");
  expect(await shop.files.list("releases")).toEqual(stored);
  expect(await shop.read("/hats")).toBe("hats");
});

test("the same build may be uploaded again, even at the same moment", async () => {
  const shop = await startGateway([shell()]);
  const build = remote("hats");
  const replies = await Promise.all([1, 2, 3].map(() => shop.deploy(build)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await shop.status()).parts[0]).toMatchObject({ name: "hats", previous: null });
});
