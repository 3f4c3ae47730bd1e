import { once } from "node:events";
import { createServer } from "node:net";
import { Jobs } from "@poshak/jobs";
import { expect, onTestFinished, test } from "vitest";
import { serveOnLoopback } from "../../../test/stand-ins/loopback";
import { startApi } from "../../../test/start-api";
import { callService } from "./call-service";
import { NotTaken } from "./errand";
import { queueErrand, withdrawErrand } from "./queue-errand";
import { addErrandJob } from "./run-errands";

const MINUTE = 60_000;

async function startErrands({ isSafeToRepeat = false, perform = undefined } = {}) {
  const api = await startApi();
  const service = await serveOnLoopback(() => Response.json({ id: "receipt" }));
  onTestFinished(() => service.close());
  const address = { url: service.url };
  const call = async (payload) => {
    const body = new URLSearchParams(payload);
    const { json } = await callService({ service: "Post", ...address, body, timeoutMs: 30_000 });
    if (json.refused) throw new NotTaken(json.refused, { code: "number", forGood: true });
    return json.id;
  };
  const instance = () => {
    const jobs = new Jobs(api.log);
    addErrandJob({ ...api, jobs }, { name: "card", isSafeToRepeat, perform: perform ?? call });
    return jobs;
  };
  return {
    db: api.db,
    service,
    address,
    queue(key) {
      const at = api.clock.now;
      const times = { at, giveUpAt: at + 60 * MINUTE };
      return queueErrand(api.db, "card", { key, payload: { key } }, times);
    },
    after(minutes) {
      api.clock.now += minutes * MINUTE;
      return instance().run("send-card");
    },
    errands: () => api.db.selectFrom("errands").selectAll().orderBy("id").execute(),
  };
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

test("an errand runs once, though it is queued twice and two instances look for it", async () => {
  const { service, queue, after, errands } = await startErrands();
  await queue("one");
  expect(await queue("one")).toBeUndefined();
  await Promise.all([after(0), after(0)]);
  await after(30);
  expect(service.received).toMatchObject([{ fields: { key: "one" } }]);
  expect(await errands()).toMatchObject([{ state: "done", receipt: "receipt" }]);
});

test.each([
  { isSafeToRepeat: false, calls: 1, state: "unknown" },
  { isSafeToRepeat: true, calls: 2, state: "done" },
])("after a lost reply it is $state, with $calls calls", async ({ calls, state, ...kind }) => {
  const { service, queue, after, errands } = await startErrands(kind);
  await queue("one");
  service.fault = "lost-reply";
  await after(0);
  service.fault = undefined;
  await after(1);
  await after(30);
  expect(service.received).toHaveLength(calls);
  expect(await errands()).toMatchObject([{ state }]);
});

test("one that never reached the service is tried again, until it is too old", async () => {
  const { service, address, queue, after, errands } = await startErrands();
  const closed = await serveOnLoopback(() => new Response());
  await closed.close();
  address.url = closed.url;
  await queue("old");
  await after(0);
  await after(59);
  await queue("new");
  await after(0);
  address.url = service.url;
  await after(2);
  expect(service.received).toMatchObject([{ fields: { key: "new" } }]);
  expect(await errands()).toMatchObject([
    { state: "failed", error: "Post could not be reached." },
    { state: "done", error: null },
  ]);
});

test("a call that runs out of time while it connects has certainly not left", async () => {
  // It never begins the TLS handshake, so no request can be written.
  const mute = createServer((socket) => socket.resume());
  const url = `https://${await listen(mute)}`;
  const call = callService({ service: "Post", url, body: new URLSearchParams(), timeoutMs: 50 });
  await expect(call).rejects.toMatchObject({ cause: { code: "unreached", forGood: false } });
});

test("a reply that stops halfway runs out of time, and leaves the call's fate unknown", async () => {
  const halting = createServer((socket) =>
    socket.once("data", () => socket.write("HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n{")),
  );
  const url = `http://${await listen(halting)}`;
  const call = callService({ service: "Post", url, body: new URLSearchParams(), timeoutMs: 500 });
  await expect(call).rejects.toThrow("no clear answer");
});

test("one that is changed while an earlier one runs leaves as it then stands", async () => {
  const sent = [];
  const perform = async ({ key }) => {
    sent.push(key);
    const second = db.updateTable("errands").where("key", "=", "two");
    await second.set({ payload: '{"key":"corrected"}' }).execute();
    return null;
  };
  const { db, queue, after } = await startErrands({ perform });
  for (const key of ["one", "two"]) await queue(key);
  await after(0);
  expect(sent).toEqual(["one", "corrected"]);
});

test("one that is cut off by a restart is marked unknown, and not tried again", async () => {
  let tries = 0;
  let begin = () => {};
  const begun = new Promise((resolve) => {
    begin = resolve;
  });
  const perform = () => {
    tries++;
    begin();
    return new Promise(() => {});
  };
  const { queue, after, errands } = await startErrands({ perform });
  await queue("one");
  void after(0);
  await begun;
  await after(1);
  expect(await errands()).toMatchObject([{ state: "under-way" }]);
  await after(1);
  expect(await errands()).toMatchObject([{ state: "unknown" }]);
  expect(tries).toBe(1);
});

test("a refusal for good ends only its own errand, and a withdrawn one never runs", async () => {
  const { db, service, queue, after, errands } = await startErrands();
  service.refusal = Response.json({ refused: "No such number" });
  for (const key of ["one", "two", "three"]) await queue(key);
  expect(await withdrawErrand(db, "card", "two")).toBe(true);
  await after(0);
  expect(await withdrawErrand(db, "card", "three")).toBe(false);
  expect(await errands()).toMatchObject([
    { state: "failed", error: "No such number", code: "number" },
    { state: "withdrawn", tries: 0 },
    { state: "failed" },
  ]);
});
