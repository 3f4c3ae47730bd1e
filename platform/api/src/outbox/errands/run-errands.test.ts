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
