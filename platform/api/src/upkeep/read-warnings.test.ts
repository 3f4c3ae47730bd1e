import { BACKUP_REMINDER, WARNINGS } from "@poshak/admin-contracts/safeguards";
import Fastify from "fastify";
import { expect, test } from "vitest";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";
import { DAY_MS } from "./lifetimes";
import { saveNote } from "./notes";
import { diskWarning, readWarnings } from "./read-warnings";
import { watchForProxy } from "./watch-for-proxy";

test("a week without a backup is a warning, unless the owner backs up another way", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const after = async (days) => {
    api.clock.now += days * DAY_MS;
    return (await owner.get(WARNINGS)).json().map(({ text }) => text);
  };
  expect([await after(0), await after(6.9)]).toEqual([[], []]);
  expect(await after(0.1)).toEqual([expect.stringContaining("for 7 days")]);
  await saveNote(api.db, "backup", api.now());
  expect(await after(6)).toEqual([]);
  expect(await after(3)).toEqual([expect.stringContaining("for 9 days")]);

  const staff = await signIn(api, "staff");
  expect((await staff.put(BACKUP_REMINDER, { on: false })).statusCode).toBe(403);
  await owner.put(BACKUP_REMINDER, { on: false });
  expect(await after(0)).toEqual([]);
  await owner.put(BACKUP_REMINDER, { on: true });
  expect(await after(0)).toHaveLength(1);
});

test.each([
  [0.4, 2, "400 MB"],
  [4, 50, "4.0 GB"],
  [6, 50, undefined],
  [90, 2000, undefined],
])("%d GB free of %d is nearly full: %s", (free, size, left) => {
  const warning = diskWarning({ bsize: 1e6, bavail: free * 1e3, blocks: size * 1e3 });
  expect(warning).toEqual(left && expect.stringContaining(left));
});

test.each([
  ["a proxy on this machine", "127.0.0.1", undefined, false, true],
  ["a proxy that the setting leaves out", "::ffff:10.0.0.5", "loopback", false, true],
  ["a trusted proxy", "127.0.0.1", "loopback", false, false],
  ["a stranger", "198.51.100.7", undefined, false, false],
  ["staff, through a distant proxy", "198.51.100.7", undefined, true, true],
])("a forwarding header from %s", async (_who, remoteAddress, trustedProxies, staff, warns) => {
  const api = await startApi();
  const app = Fastify({ trustProxy: trustedProxies ?? false });
  watchForProxy(app, api, { trustedProxies });
  const noted = new Promise((resolve) => app.addHook("onResponse", async () => resolve(null)));
  app.get("/", async (request) => Object.assign(request, { staff }).url);
  await app.inject({ url: "/", remoteAddress, headers: { "x-forwarded-for": "203.0.113.9" } });
  await noted;

  expect(await readWarnings(api, { trustedProxies })).toHaveLength(warns ? 1 : 0);
  expect(await readWarnings(api, { trustedProxies: remoteAddress })).toEqual([]);
  api.clock.now += DAY_MS;
  expect(await readWarnings(api, { trustedProxies })).toEqual([]);
});
