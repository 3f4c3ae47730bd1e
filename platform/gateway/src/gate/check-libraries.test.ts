import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const withReact = (react: string) => shell({ versions: { react } });
const standard = (container: string, chunkList = `webpackChunk${container}`) => ({
  standard: { container, chunkLists: [chunkList], views: {} },
});
const causes = ({ body }) => body.problems.map(({ message }) => message);

test("a remote and the shell must agree on a library's version, whichever of them changes", async () => {
  const shop = await startGateway([withReact("19.3.1"), remote("released-before-versions")]);
  const old = remote("blog", { requires: { react: "^18.2.0", vue: "*" } });
  expect(causes(await shop.deploy(old))).toEqual([
    "blog needs react ^18.2.0, and the shell provides 19.3.1. Deploy a shell with such a version, or a build of blog that accepts the shell's.",
    expect.stringContaining("blog needs vue *, and the shell provides none."),
  ]);

  expect((await shop.deploy(remote("blog", { requires: { react: "^19.1.0" } }))).status).toBe(200);
  expect(causes(await shop.deploy(withReact("20.0.0")))).toEqual([
    expect.stringContaining("blog needs react ^19.1.0, and the shell provides 20.0.0."),
  ]);
  expect((await shop.deploy(withReact("19.4.0-rc.1"))).status).toBe(200);
});

test("a shell that states no versions takes the kit's remotes, but no standard one", async () => {
  const shop = await startGateway([shell()]);
  expect((await shop.deploy(remote("blog", { requires: { react: ">=19.0.0" } }))).status).toBe(200);
  expect(causes(await shop.deploy(remote("stamps", standard("stamps"))))).toEqual([
    "stamps was built without the kit, and needs a newer shell. Deploy one, first or together.",
  ]);
});

test("two standard remotes may not use one global, though two releases of one may", async () => {
  const shop = await startGateway([withReact("19.3.1"), remote("points", standard("app"))]);
  expect((await shop.deploy(remote("points", standard("app")))).status).toBe(200);
  expect(causes(await shop.deploy(remote("stamps", standard("app", "other"))))).toEqual([
    "points and stamps both use the global app. Give each its own federation name.",
  ]);
  const sameChunks = remote("stamps", standard("stamps", "webpackChunkapp"));
  expect(causes(await shop.deploy(sameChunks))).toEqual([
    "points and stamps both use the global webpackChunkapp. Give each its own output.uniqueName.",
  ]);
});
