import { gzipSync } from "node:zlib";
import { transform } from "esbuild";
import { expect, test, vi } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const SOURCE = `exports.modules = {
  page: async ({ request }) => {
    if (request.url.includes("torn")) {
      throw new Error("No hats");
    }
    return "hats";
  },
};`;

/** One minified script with its map, as both the server's bundle and a chunk. */
async function mappedRemote(more = {}) {
  const options = { minify: true, sourcemap: true, sourcefile: "src/hats.ts" };
  const { code, map } = await transform(SOURCE, options);
  const maps = { "page.js.map.gz": gzipSync(map), "server.cjs.map.gz": gzipSync(map) };
  const hats = remote("hats", { server: code, files: { "page.js": code, ...maps, ...more } });
  const shop = await startGateway([shell(), hats]);
  const folder = `${shop.url}/releases/hats/${hats.id.release}/`;
  return {
    shop,
    id: hats.id,
    folder,
    place: `${folder}page.js:1:${code.indexOf("new Error") + 1}`,
    async report(message, stack?) {
      const body = JSON.stringify({ ...hats.id, message, stack });
      return (await fetch(`${shop.url}/releases/errors`, { method: "POST", body })).status;
    },
    async locations() {
      const { errors } = (await shop.status()).parts[0].live;
      return Object.fromEntries(errors.map(({ message, location }) => [message, location]));
    },
  };
}

test("errors from every browser and from the server name the team's file and line", async () => {
  const { shop, folder, place, report, locations } = await mappedRemote();
  const react = `${shop.url}/releases/shell/a/shell.js:2:900`;
  await report("Chromium", `Error: x\n    at r (${react})\n    at async Object.page (${place})`);
  await report("Firefox", `r@${react}\nasync*page/<@${place}\n`);
  await report("Safari", `forEach@[native code]\n@${place}\nglobal code@${react}`);
  await report("Under a library", `a@${folder}remoteEntry.js:1:1\nb@${place}`);
  await shop.read("/hats?torn");
  expect(await locations()).toEqual({
    Chromium: "src/hats.ts:4:13",
    Firefox: "src/hats.ts:4:13",
    Safari: "src/hats.ts:4:13",
    "Under a library": "src/hats.ts:4:13",
    "No hats": "src/hats.ts:4:13",
  });
});

test("a release that has left service still gives its errors' places", async () => {
  const { shop, id } = await mappedRemote();
  await shop.read("/hats?torn");
  await shop.deploy(remote("hats"));
  const health = (release) => shop.call("GET", `health?part=hats&release=${release}`);
  expect((await health(id.release)).body.errors).toMatchObject([
    { message: "No hats", location: "src/hats.ts:4:13" },
  ]);
  expect((await health("unknown")).text).toContain("poshak releases hats");
});

test("an error still counts when its stack is absent or made up, or its map is unsound", async () => {
  const { folder, report, locations } = await mappedRemote({
    "torn.js": "",
    "torn.js.map.gz": "Not a map",
    "huge.js": "",
    "huge.js.map.gz": gzipSync(
      JSON.stringify({ version: 3, sources: ["a.ts"], mappings: "AAAA".padEnd(5e6, ";") }),
    ),
  });
  await report("No stack");
  await report("No such file", `@${folder}constructor:1:1`);
  await report("No such line", `@${folder}page.js:9999:1`);
  await report("Line 0", `@${folder}page.js:0:0`);
  await report("Torn", `@${folder}torn.js:1:1`);
  await report("Huge", `@${folder}huge.js:1:1`);
  expect(await locations()).toStrictEqual({
    "No stack": undefined,
    "No such file": undefined,
    "No such line": "page.js:9999:1",
    "Line 0": undefined,
    Torn: "torn.js:1:1",
    Huge: "huge.js:1:1",
  });
});

test("reports open no map, and asking twice opens it once", async () => {
  const { shop, place, report, locations } = await mappedRemote();
  const parse = vi.spyOn(JSON, "parse");
  const opened = () => parse.mock.calls.filter(([text]) => `${text}`.includes("mappings")).length;
  for (let number = 0; number < 10; number++) await report(`${number}`, `@${place}${number}`);
  await shop.read("/hats");
  expect(opened()).toBe(0);
  await Promise.all([locations(), locations()]);
  expect(opened()).toBe(1);
  parse.mockRestore();
});

test("no source map is served, whatever a build calls it", async () => {
  const own = { "remoteEntry.js.map": "{}", "maps/styles.MAP": "{}" };
  const { folder } = await mappedRemote(own);
  for (const file of [
    "page.js.map.gz",
    "page.js.%6dap",
    "server.cjs.map.gz",
    ...Object.keys(own),
  ]) {
    expect((await fetch(folder + file)).status, file).toBe(404);
  }
  expect((await fetch(`${folder}page.js`)).status).toBe(200);
});
