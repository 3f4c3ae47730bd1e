import { KEPT_VERSIONS } from "@poshak/admin-contracts/documents";
import { NO_HOME } from "@poshak/admin-contracts/home";
import { newBlock } from "@poshak/admin-contracts/new-block";
import { NEW_PAGE, PAGE_LIMITS } from "@poshak/admin-contracts/pages";
import { expect, test } from "vitest";
import { draftingAs, saying } from "../../test/drafting";
import { plainPicture } from "../../test/photos";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";
import { storePhoto } from "../photos/store-photo";
import { DAY_MS } from "../upkeep/lifetimes";
import { prunePhotos } from "../upkeep/prune-photos";

const ADMIN = "/api/v1/admin";
const titled = (en: string) => ({ ...NO_HOME, title: { en, bn: "" } });
const names = ({ changes }) => changes.map(({ name, kind }) => `${name} ${kind}`);

async function openShop() {
  const api = await startApi();
  const owner = await signIn(api);
  const getPass = async (who = owner) =>
    (await who.post(`${ADMIN}/preview`)).headers["x-test-pass"];
  const pass = await getPass();
  const visit = (view?: string, holder = pass) =>
    api.app.inject({
      url: "/api/v1/shop",
      headers: { "x-test-pass": holder, ...(view && { "x-test-view": view }) },
    });
  /** Which of the tests' announcements is shown. */
  const shown = async (view?: string) => /Sale \w+/.exec((await visit(view)).body)?.[0];
  return { api, owner, getPass, visit, shown, ...draftingAs(owner) };
}

test("a draft is seen only in a preview, until all of it is published as one version", async () => {
  const { api, owner, shown, read, save, publish } = await openShop();
  await save("announcement", saying("Sale one"));
  await save("home", titled("Home"));
  expect([await shown(), await shown("draft")]).toEqual([undefined, "Sale one"]);
  expect(names(await read("draft"))).toEqual(["announcement added", "home added"]);

  expect(names(await publish())).toEqual([]);
  expect([await shown(), await shown("1")]).toEqual(["Sale one", undefined]);
  expect(await read("versions")).toMatchObject([
    { id: 2, at: api.now(), by: owner.email, changes: [{ label: "Announcement" }, {}] },
    { id: 1, at: null, by: null, changes: [] },
  ]);

  await save("announcement", saying("Sale two"));
  await save("announcement", saying("Sale one"));
  expect(names(await read("draft"))).toEqual([]);
});

test("of two tabs' saves one is refused, and the other can be sent again", async () => {
  const { owner, shown } = await openShop();
  const put = (text: string) =>
    owner.put(`${ADMIN}/documents/announcement?revision=none`, saying(text));
  const texts = ["Sale one", "Sale two"];
  const statuses = (await Promise.all(texts.map(put))).map(({ statusCode }) => statusCode);
  expect(statuses.toSorted()).toEqual([200, 409]);
  const saved = texts[statuses.indexOf(200)]!;
  expect((await put(saved)).statusCode).toBe(200);
  expect(await shown("draft")).toBe(saved);
});

test("publishing takes only the draft that was seen, however often it is sent", async () => {
  const { owner, shown, read, save } = await openShop();
  const send = ({ revision }) => owner.post(`${ADMIN}/draft/publish`, { revision });
  await save("announcement", saying("Sale one"));
  const stale = await read("draft");
  await save("announcement", saying("Sale two"));
  expect((await send(stale)).json().code).toBe("changed-meanwhile");
  expect(await shown()).toBeUndefined();

  const seen = await read("draft");
  const replies = await Promise.all([send(seen), send(seen)]);
  await save("announcement", saying("Sale three"));
  replies.push(await send(seen));
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200]);
  expect([await shown(), await shown("draft")]).toEqual(["Sale two", "Sale three"]);
  expect(await read("versions")).toHaveLength(2);
});

test("one change or all can be discarded, but none that was not seen", async () => {
  const { owner, shown, read, save, publish } = await openShop();
  const discard = async ({ revision }, name?: string) =>
    (await owner.post(`${ADMIN}/draft/discard`, { revision, name })).json();
  await save("announcement", saying("Sale one"));
  await publish();
  await save("announcement", saying("Sale two"));
  const stale = await read("draft");
  await save("home", titled("Home"));
  expect((await discard(stale)).code).toBe("changed-meanwhile");

  const left = await discard(await read("draft"), "home");
  expect(names(left)).toEqual(["announcement changed"]);
  expect(names(await discard(left))).toEqual([]);
  expect(names(await discard(left))).toEqual([]);
  expect(await shown("draft")).toBe("Sale one");
});

test("restoring publishes a version again, and keeps what is not published yet", async () => {
  const { owner, shown, read, save, publish, restore } = await openShop();
  for (const text of ["Sale one", "Sale two"]) {
    await save("announcement", saying(text));
    await publish();
  }
  const [stale] = await read("versions");
  await save("home", titled("Unfinished"));
  expect(names(await restore(2))).toEqual(["home added"]);
  expect([await shown(), await shown("draft")]).toEqual(["Sale one", "Sale one"]);

  const send = (id: number) => owner.post(`${ADMIN}/versions/${id}/restore`, stale);
  const replies = [await send(2), await send(1), await send(9)];
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([200, 409, 404]);
  expect((await read("versions"))[0]).toMatchObject({ id: 4, restoredFrom: 2 });

  await save("announcement", saying("Sale three"));
  await restore(1);
  expect([await shown(), await shown("draft")]).toEqual([undefined, "Sale three"]);
});

test("only so many versions are kept, each with its photos", async () => {
  const { api, read, save, publish } = await openShop();
  const upload = async (colour: string) =>
    storePhoto(api, await plainPicture(80, 100, colour).png().toBuffer());
  const photos = [await upload("red"), await upload("green"), await upload("blue")];
  const show = (picture?: string) =>
    save("home", { ...NO_HOME, blocks: [newBlock("hero", "top", { picture })] });
  for (const picture of [photos[0], photos[1], ""]) {
    await show(picture);
    await publish();
  }
  for (let round = 2; round < KEPT_VERSIONS; round++) {
    await save("announcement", saying(`Sale ${round}`));
    await publish();
  }
  await show(photos[2]);
  const ids = (await read("versions")).map(({ id }) => id);
  expect([ids.length, ids.at(-1)]).toEqual([KEPT_VERSIONS, 3]);

  await prunePhotos(api);
  api.clock.now += 31 * DAY_MS;
  await prunePhotos(api);
  const replies = await Promise.all(photos.map((url) => api.app.inject(url)));
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([404, 200, 200]);
});

test("a full family takes changes, and another member only once one is removed", async () => {
  const { owner, save } = await openShop();
  const page = (en: string) => ({ ...NEW_PAGE, title: { en, bn: "" }, text: { en, bn: "" } });
  for (let at = 0; at < PAGE_LIMITS.pages; at++) await save(`pages/member0${at}`, page(`No ${at}`));
  const another = () => owner.put(`${ADMIN}/documents/pages/onetoomany?revision=none`, page("New"));
  expect((await another()).json().code).toBe("too-many");

  const { revision } = await save("pages/member00", page("Reworded"));
  await owner.delete(`${ADMIN}/documents/pages/member00?revision=${revision}`);
  expect((await another()).statusCode).toBe(200);
});

test("a preview is an owner's, is never stored, and ends with the session", async () => {
  const { api, owner, getPass, visit, save } = await openShop();
  await save("announcement", saying("Sale one"));
  expect((await visit("draft")).headers["cache-control"]).toBe("no-store");
  expect([(await visit("7")).statusCode, (await visit("0")).statusCode]).toEqual([404, 404]);
  expect(await getPass(await signIn(api, "staff"))).toBeUndefined();
  expect((await visit("draft", "")).statusCode).toBe(410);

  await owner.delete(`${ADMIN}/session`);
  expect((await visit("draft")).json().code).toBe("preview-ended");
});
