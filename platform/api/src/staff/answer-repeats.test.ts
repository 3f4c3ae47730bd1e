import sharp from "sharp";
import { expect, test } from "vitest";
import { makeProduct } from "../../test/shopping";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

async function openShop() {
  const api = await startApi();
  const owner = await signIn(api);
  const send = async (method, path, payload?, key = "key") => {
    const headers = { ...owner.headers, "idempotency-key": key };
    const reply = await api.app.inject({ method, url: `/api/v1/admin/${path}`, headers, payload });
    return { status: reply.statusCode, body: reply.body && reply.json() };
  };
  /** As if the process had ended between a change and its reply. */
  const loseReplies = () => api.db.deleteFrom("firstReplies").execute();
  return { api, owner, send, loseReplies };
}

function upload(content) {
  const form = new FormData();
  form.set("file", new Blob([content]), "file");
  return form;
}

test("every admin write takes an Idempotency-Key", async () => {
  const { owner } = await openShop();
  const { paths } = (await owner.get("/api/openapi.json")).json();
  const writes = Object.entries<any>(paths)
    .filter(([path]) => path.startsWith("/api/v1/admin"))
    .flatMap(([path, { get, ...others }]) =>
      Object.values<any>(others).map(({ parameters = [] }) => ({ path, parameters })),
    );
  const keyless = writes.filter(
    ({ parameters }) => !parameters.some(({ name }) => name === "idempotency-key"),
  );
  expect(writes.length).toBeGreaterThan(40);
  expect(keyless).toEqual([]);
});

test("repeats of adding and deleting get the first success, even while it is under way", async () => {
  const { send, loseReplies } = await openShop();
  const thrice = (method, path, body?) =>
    Promise.all([1, 2, 3].map(() => send(method, path, body)));
  const added = await thrice("POST", "sections", { name: "Eid", nameBn: "" });
  expect(added).toEqual(Array(3).fill({ status: 201, body: added[0].body }));
  expect((await send("POST", "sections", { name: "Puja", nameBn: "" })).body.code).toBe(
    "key-reused",
  );
  await loseReplies();
  expect(await send("POST", "sections", { name: "Eid", nameBn: "" })).toEqual(added[0]);

  const path = `sections/${added[0].body.id}`;
  expect(await thrice("DELETE", path)).toEqual(Array(3).fill({ status: 204, body: "" }));
  expect((await send("DELETE", path, undefined, "other")).status).toBe(404);
});

test("a product's repeat succeeds with either revision, and undoes no later change", async () => {
  const { api, send } = await openShop();
  const path = `products/${(await makeProduct(api)).id}`;
  const opened = (await send("GET", path)).body;
  const first = await send("PUT", path, { ...opened, name: "Mine" });
  const later = await send("PUT", path, { ...first.body, name: "Theirs" }, "other");

  for (const { revision } of [opened, later.body]) {
    expect(await send("PUT", path, { ...opened, revision, name: "Mine" })).toEqual(first);
  }
  expect((await send("GET", path)).body.name).toBe("Theirs");
});

test("an upload is known again by its file", async () => {
  const { api, send, loseReplies } = await openShop();
  const photo = (background) =>
    sharp({ create: { width: 400, height: 500, channels: 3, background } })
      .png()
      .toBuffer();
  const stored = await send("POST", "photos", upload(await photo("red")));
  expect(stored.status).toBe(201);
  expect(await send("POST", "photos", upload(await photo("red")))).toEqual(stored);
  expect((await send("POST", "photos", upload(await photo("blue")))).body.code).toBe("key-reused");

  const sheet = "Name,Size,Price\nPolo,M,790";
  const started = await send("POST", "imports", upload(sheet));
  expect(await send("POST", "imports", upload(sheet))).toEqual(started);
  await loseReplies();
  expect((await send("POST", "imports", upload(sheet))).body.id).toBe(started.body.id);
  expect(await api.db.selectFrom("imports").select("id").execute()).toHaveLength(1);
});

test("a refusal says what is wrong, and leaves its key unused", async () => {
  const { send } = await openShop();
  const refused = await send("POST", "sections", { name: 5 });
  expect(refused.body.detail).toContain("expected string, received number");
  expect((await send("POST", "sections", { name: "Eid", nameBn: "" })).status).toBe(201);
});

test("a stored reply goes only to the login that got it", async () => {
  const { api, send } = await openShop();
  const path = `products/${(await makeProduct(api)).id}`;
  const payload = { ...(await send("GET", path)).body, name: "Mine" };
  expect((await send("PUT", path, payload)).status).toBe(200);

  const headers = { ...(await signIn(api, "staff")).headers, "idempotency-key": "key" };
  const url = `/api/v1/admin/${path}`;
  const reply = await api.app.inject({ method: "PUT", url, headers, payload });
  expect(reply.json().code).toBe("changed-meanwhile");
});
