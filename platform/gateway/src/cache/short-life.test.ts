import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const TODAY = { versions: {} };
const FILLER_FAILS = `result.failures.push({ part: "shell", slot: "home-blocks", message: "No" })`;

/** By what the page's code does. */
const IS_KEPT: [string, boolean][] = [
  [`await api({ path: "/api/price" })`, true],
  ["if (!(new Date(0) instanceof Date) || Date.UTC(1970) !== 0) throw new Error()", true],
  ["Date.now()", false],
  ["new Date()", false],
  ["Math.random()", false],
  [`await fetch("data:,rates")`, false],
  [`await globalThis.fetch("data:,rates")`, false],
  [`await api({ path: "/api/broken" })`, false],
  [FILLER_FAILS, false],
  ["result.lasting = false", false],
];

test("a page is kept for long only if it is whole, and made from the API alone", async () => {
  const build = (name: string, code: string, recipe: object) => {
    const page = `result.lasting = true; ${code}; return String(globalThis.n = (globalThis.n ?? 0) + 1)`;
    return remote(name, { page, route: { cache: true }, ...recipe });
  };
  const remotes = IS_KEPT.map(([code], at) => build(`page${at}`, code, TODAY));
  const shop = await startGateway([shell(TODAY), ...remotes, build("early", "", {})], {
    retiredTags: async () => [],
    callApi: async ({ path }) => ({
      status: /broken/.test(path) ? 500 : 200,
      headers: {},
      body: 1,
    }),
  });
  async function isKept(path: string) {
    const first = await shop.read(path);
    shop.clock.now += 3000;
    expect(await shop.read(path)).toBe(first);
    shop.clock.now += 1000;
    return (await shop.read(path)) === first;
  }

  for (const [at, [code, kept]] of IS_KEPT.entries()) {
    expect(await isKept(`/page${at}`), code).toBe(kept);
  }
  expect(await isKept("/early"), "a build of the first release").toBe(false);
});
