import { NO_ANNOUNCEMENT } from "@poshak/admin-contracts/announcement";
import { DOCUMENTS_PATH, DRAFT_PATH } from "@poshak/admin-contracts/documents";
import { expect, test } from "vitest";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

const PATH = `${DOCUMENTS_PATH}/announcement`;

async function startAnnouncing() {
  const api = await startApi();
  const owner = await signIn(api);
  const revisionAt = async (path: string) => (await owner.get(path)).json().revision;
  return {
    api,
    save: async (fields: object) =>
      owner.put(`${PATH}?revision=${await revisionAt(PATH)}`, { ...NO_ANNOUNCEMENT, ...fields }),
    publish: async () =>
      owner.post(`${DRAFT_PATH}/publish`, { revision: await revisionAt(DRAFT_PATH) }),
    shown: async () => (await api.app.inject("/api/v1/shop")).json().announcement,
  };
}

test("the bar shows once it is published, and only between its times", async () => {
  const { api, save, publish, shown } = await startAnnouncing();
  const [startsAt, endsAt] = [api.now(), api.now() + 1000];
  const text = { en: "Returns for {returnDays} days", bn: "" };
  await save({ text, link: "/bn/help", startsAt, endsAt });
  expect(await shown()).toBeUndefined();
  await publish();
  expect(await shown()).toEqual({
    en: "Returns for 3 days",
    bn: "Returns for 3 days",
    link: "/help",
  });
  for (api.clock.now of [startsAt - 1, endsAt]) expect(await shown()).toBeUndefined();
});

test.each([
  ["is hidden", { hidden: true, text: { en: "Eid sale", bn: "" } }],
  ["promises what the shop does not", { text: { en: "Free from {freeDeliveryFrom}", bn: "" } }],
])("there is no bar if it %s", async (_why, fields) => {
  const { save, publish, shown } = await startAnnouncing();
  await save(fields);
  expect((await publish()).statusCode).toBeLessThan(300);
  expect(await shown()).toBeUndefined();
});

test.each([
  [
    { en: "", bn: "{returnDays} দিনে ফেরত" },
    { en: "৩ দিনে ফেরত", bn: "৩ দিনে ফেরত" },
  ],
  [
    { en: "{returnDays}!", bn: "" },
    { en: "3!", bn: "৩!" },
  ],
])("borrowed words keep their language, and a placeholder alone has none", async (text, read) => {
  const { save, publish, shown } = await startAnnouncing();
  await save({ text });
  await publish();
  expect(await shown()).toMatchObject(read);
});

test("a link that is no address is refused", async () => {
  const { save } = await startAnnouncing();
  expect((await save({ link: "javascript:alert(1)" })).statusCode).toBe(400);
});
