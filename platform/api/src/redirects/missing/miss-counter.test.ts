import { MISSING_PAGES_API, REDIRECTS_API } from "@poshak/admin-contracts/redirects";
import { expect, test } from "vitest";
import { importFile } from "../../../test/importing";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";
import { countedPath } from "./counted-path";
import { MISS_LIMITS } from "./miss-counter";

const network = (index: number) => `10.0.${index >> 8}.${index & 255}`;

test.each([
  "/wp-login.php",
  "/.env",
  "/wp-content/uploads/a",
  "/apple-touch-icon.png",
  "/Order-Succes/7K3M9QXD",
  "/track/7K3M-9QXD-2HFA",
  "/55123/orders/1001/authenticate",
  "/checkout/order-received/77/",
  "/x/0b9f3c1e-6d0a-4f0e-9a57-3d1c2b7e8f90",
  "/x/Zk3_pQ9xLm2-Ab7cD",
  "/unsub/rumi@mail",
  "/call/01712345678",
])("%s is not counted", (url) => {
  expect(countedPath(url)).toBeUndefined();
});

test("the owner sees the most visited first, until they lead somewhere", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const list = async () => (await owner.get(MISSING_PAGES_API)).json().items;
  await importFile(api, "Name,Product SKU,Price\nBlue Frock,F1,900");
  api.forwarding.missed("/eid-2025.html?phone=01712345678", network(1));
  for (const url of ["/products/blue-frock", "/bn/Products/Blue-Frock/"]) {
    for (const visitor of [1, 2]) api.forwarding.missed(url, network(visitor));
    api.clock.now += MISS_LIMITS.minuteMs;
  }
  api.forwarding.missed("/eid-2025.html", network(3));
  api.forwarding.missed("/eid-2025.html", network(3));
  expect(await api.db.selectFrom("missingPages").selectAll().execute()).toEqual([]);

  const [frock, eid] = await list();
  const suggestion = { name: "Blue Frock", path: "/blue-frock/F1" };
  expect(frock).toMatchObject({ path: "/products/blue-frock", visits: 4, suggestion });
  expect(eid).toEqual({ id: eid.id, path: "/eid-2025.html", visits: 2, lastAt: api.now() });
  await owner.post(REDIRECTS_API, { from: frock.path, to: suggestion.path });
  expect(await list()).toEqual([eid]);
  await owner.delete(`${MISSING_PAGES_API}/${eid.id}`);
  expect(await list()).toEqual([]);
});

test("floods of made-up addresses fill a bounded table, and push out no real one", async () => {
  const api = await startApi();
  const rows = () => api.db.selectFrom("missingPages").selectAll().orderBy("visits", "desc");
  for (let made = 0; made < 2000; made++) api.forwarding.missed(`/a${made}`, network(0));
  for (const visitor of [1, 2]) api.forwarding.missed("/real", network(visitor));
  await api.jobs.run("save-missing-pages");
  expect(await rows().execute()).toHaveLength(MISS_LIMITS.perNetwork.newcomers + 1);

  for (let round = 0; round < 5; round++) {
    api.clock.now += MISS_LIMITS.minuteMs;
    for (let made = 0; made < 3000; made++)
      api.forwarding.missed(`/b${round}-${made}`, network(made));
    api.forwarding.missed("/real", network(1));
    await api.jobs.run("save-missing-pages");
  }
  const kept = await rows().execute();
  expect(kept).toHaveLength(MISS_LIMITS.rows);
  expect(kept[0]).toMatchObject({ path: "/real", visits: 7 });
});
