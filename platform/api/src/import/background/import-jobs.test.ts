import { countPieces, PIECE_BYTES } from "@poshak/admin-contracts/import-jobs";
import { Jobs } from "@poshak/jobs";
import Fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { importFile, sell, shelves } from "../../../test/importing";
import { signIn } from "../../../test/sign-in";
import { startApi, type TestApi } from "../../../test/start-api";
import { api as apiPlugin } from "../../app/api";

const JOBS = "/api/v1/admin/import-jobs";
const DAY_MS = 24 * 60 * 60_000;

/** Each is heavy enough to be saved in a transaction of its own. */
const shirts = (count: number) =>
  `Name,Price,Description\n${Array.from({ length: count }, (_, n) => `Shirt ${n},900,${"x".repeat(50_000)}`).join("\n")}`;

async function office(api: TestApi) {
  const staff = await signIn(api, "staff");
  const job = async (id: number) => (await staff.get(`${JOBS}/${id}`)).json();
  const announce = async (bytes: number): Promise<number> =>
    (await staff.post(JOBS, { fileName: "eid.csv", bytes })).json().id;
  const sendPiece = (id: number, index: number, piece: string) => {
    const payload = new FormData();
    payload.set("file", new Blob([piece]));
    const url = `${JOBS}/${id}/pieces/${index}`;
    return api.app.inject({ method: "PUT", url, headers: staff.headers, payload });
  };
  const until = (id: number, isSo: (job: any) => boolean) =>
    expect.poll(() => job(id), { timeout: 50_000, interval: 10 }).toSatisfy(isSo);
  const check = async (file: string) => {
    const id = await announce(file.length);
    for (let index = 0; index < countPieces(file.length); index++) {
      await sendPiece(id, index, file.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES));
    }
    await staff.post(`${JOBS}/${id}/check`);
    await until(id, ({ state }) => state !== "checking");
    return id;
  };
  const start = (id: number) => staff.post(`${JOBS}/${id}/start`, {});
  return { staff, job, announce, sendPiece, until, check, start };
}

async function secondInstance(first: TestApi): Promise<TestApi> {
  const app = Fastify();
  const jobs = new Jobs(app.log);
  await app.register(apiPlugin, { ...first, jobs }).ready();
  onTestFinished(() => app.close());
  return { ...first, app } as never;
}

test("orders go through during an import, and another instance continues it after a restart", async () => {
  const api = await startApi();
  await importFile(api, "Name,Price,Stock\nPolo,790,5");
  const leaving = await secondInstance(api);
  const [there, here] = [await office(leaving), await office(api)];
  const id = await here.check(shirts(60));
  expect(await shelves(api)).toHaveLength(1);

  await there.start(id);
  await here.until(id, ({ saved }) => saved > 0);
  await sell(api, 1);
  await leaving.app.close();

  const stopped = await here.job(id);
  expect(stopped).toMatchObject({ state: "stopped", total: 60, actor: there.staff.email });
  expect(stopped.saved).toBeLessThan(60);
  expect(await shelves(api)).toHaveLength(1 + stopped.saved);
  expect((await shelves(api))[0]!.variants).toEqual(["Standard|One Size|790|4"]);

  await Promise.all([here.start(id), here.start(id)]);
  await here.until(id, ({ state }) => state === "done");
  expect(await shelves(api)).toHaveLength(61);
  expect((await here.staff.get(`/api/v1/admin/imports/${id}/report`)).json()).toMatchObject({
    created: 60 - stopped.saved,
    updated: stopped.saved,
  });
  expect((await here.start(id)).json()).toMatchObject({ state: "done", saved: 60 });
  await expect.poll(() => api.files.list(`imports/${id}/upload`), { timeout: 20_000 }).toEqual([]);
});

test("a file is checked only when all its pieces have come, in any order and however often", async () => {
  const api = await startApi();
  const { staff, announce, sendPiece, until, start } = await office(api);
  const file = `Name,Price,Note\nPolo,790,${"x".repeat(PIECE_BYTES)}\nTee,500,`;
  const id = await announce(file.length);

  await sendPiece(id, 1, file.slice(PIECE_BYTES));
  const early = [
    await staff.post(`${JOBS}/${id}/check`),
    await start(id),
    await sendPiece(id, 0, "Name"),
    await sendPiece(id, 2, ""),
  ];
  expect(early.map((reply) => reply.json().code)).toEqual([
    "upload-incomplete",
    "import-out-of-turn",
    "invalid-input",
    "invalid-input",
  ]);

  await sendPiece(id, 0, file.slice(0, PIECE_BYTES));
  await sendPiece(id, 1, file.slice(PIECE_BYTES));
  await staff.post(`${JOBS}/${id}/check`);
  await until(id, ({ state }) => state === "checked");
  expect((await staff.get(`${JOBS}/${id}/preview`)).json()).toMatchObject({ created: 2 });

  await staff.delete(`${JOBS}/${id}`);
  expect([(await staff.get(JOBS)).json(), await api.files.list()]).toEqual([[], []]);
});

test("a refused file keeps its causes for a colleague to see, and goes after a week", async () => {
  const api = await startApi();
  const { check, start } = await office(api);
  const id = await check("Name,Price\nPolo,free");
  expect((await start(id)).statusCode).toBe(409);

  const { staff } = await office(api);
  await api.jobs.run("delete-old-import-files");
  expect((await staff.get(JOBS)).json()).toMatchObject([
    { id, state: "refused", problems: [expect.stringMatching(/^Row 2/)] },
  ]);
  expect(await api.files.list()).not.toEqual([]);

  api.clock.now += 7 * DAY_MS;
  await api.jobs.run("delete-old-import-files");
  expect([(await staff.get(JOBS)).json(), await api.files.list()]).toEqual([[], []]);
});

test("a check whose instance died says so, and can be run again", async () => {
  const api = await startApi();
  const { staff, job, announce, sendPiece, until } = await office(api);
  const id = await announce(shirts(1).length);
  await sendPiece(id, 0, shirts(1));
  await api.db.updateTable("imports").set({ state: "checking" }).execute();
  api.clock.now += 21_000;
  expect(await job(id)).toMatchObject({ state: "unchecked", step: null });

  await staff.post(`${JOBS}/${id}/check`);
  await until(id, ({ state }) => state === "checked");
});
