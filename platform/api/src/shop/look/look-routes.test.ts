import { DEFAULT_LOOK } from "@poshak/admin-contracts/look";
import sharp from "sharp";
import { expect, test } from "vitest";
import { plainPicture } from "../../../test/photos";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";
import { senderOf } from "../../app/sender";
import { renderHtml } from "../../outbox/render/render-html";
import { storeLogo } from "../../photos/store-logo";
import { saveSettings } from "../save-settings";

const ADMIN = "/api/v1/admin";
const LOOK = `${ADMIN}/documents/look`;
const SETTINGS = `${ADMIN}/settings`;
const [OLD, NEW] = ["/photos/old/logo.png", "/photos/new/logo.png"];

async function openShop() {
  const api = await startApi();
  const owner = await signIn(api);
  const read = async (path: string) => (await owner.get(path)).json();
  return {
    api,
    owner,
    read,
    shop: async () => (await api.app.inject("/api/v1/shop")).json(),
    draft: async (look: object) =>
      owner.put(`${LOOK}?revision=${(await read(LOOK)).revision}`, { ...DEFAULT_LOOK, ...look }),
    publish: async () =>
      owner.post(`${ADMIN}/draft/publish`, { revision: (await read(`${ADMIN}/draft`)).revision }),
  };
}

test("shoppers, mail and invoices get a look only once it is published", async () => {
  const { api, read, shop, draft, publish } = await openShop();
  const sender = senderOf(api.db);
  async function everywhere() {
    const blocks = [{ kind: "button", label: "Track", path: "/" }];
    const letter = { locale: "en", subject: "Hello", heading: "Hello", blocks };
    const stationery = { shop: await sender.shop(), look: await sender.look(), origin: "" };
    const mail = renderHtml(letter, { ...stationery, locale: "en" });
    return [JSON.stringify(await shop()), JSON.stringify(await read(`${ADMIN}/look`)), mail];
  }
  const before = await everywhere();
  await draft({ preset: "heritage", accent: " 0B5D4B ", logo: NEW });
  expect(await everywhere()).toEqual(before);

  await publish();
  for (const text of await everywhere()) {
    for (const value of ["#0b5d4b", "#fdf3ee", NEW]) expect(text).toContain(value);
    expect(text).not.toMatch(/#(faf7f2|1d1a17|96391f)/);
  }
});

test.each([
  { accent: "red" },
  { accent: "#123456;}body{display:none" },
  { preset: "neon" },
  { favicon: "javascript:alert(1)" },
])("%j is refused at its field", async (look) => {
  const reply = await (await openShop()).draft(look);
  expect([reply.statusCode, reply.json().problems[0].field]).toEqual([400, Object.keys(look)[0]]);
});

test("a logo that an earlier release stored lasts until a look replaces it", async () => {
  const { api, read, shop, draft, publish } = await openShop();
  await saveSettings(api.db, { logo: OLD });
  expect(await shop()).toMatchObject({ logo: OLD, look: { icon: OLD } });
  expect((await read(`${ADMIN}/look`)).logo).toBe(OLD);
  await draft({ logo: "" });
  await publish();
  expect([(await shop()).logo, (await read(SETTINGS)).logo]).toEqual(["", ""]);
});

test("the settings call changes the logo at once, and publishes nothing else", async () => {
  const { owner, read, shop, draft } = await openShop();
  await draft({ preset: "street", logo: OLD });
  await owner.put(SETTINGS, await read(SETTINGS));
  expect((await read(LOOK)).content.logo).toBe(OLD);

  expect((await owner.put(SETTINGS, { logo: NEW })).json().logo).toBe(NEW);
  expect(await shop()).toMatchObject({ logo: NEW, look: { css: "" } });
  expect((await read(LOOK)).content).toMatchObject({ preset: "street", logo: NEW });
});

test("the icons are a hanger in the accent, and then the owner's favicon", async () => {
  const { api, shop, draft, publish } = await openShop();
  async function touchIcon() {
    const { rawPayload } = await api.app.inject((await shop()).look.touchIcon);
    const { data, info } = await sharp(rawPayload).raw().toBuffer({ resolveWithObject: true });
    expect(info).toMatchObject({ width: 180, height: 180, channels: 3 });
    const at = (xy: number) => data.toString("hex", xy * 181 * 3, xy * 181 * 3 + 3);
    return { corner: at(0), middle: at(90) };
  }
  await draft({ accent: "#0b5d4b" });
  await publish();
  expect((await api.app.inject((await shop()).look.icon)).body).toContain('fill="#0b5d4b"');
  expect((await touchIcon()).corner).toBe("0b5d4b");

  const favicon = await storeLogo(api, await plainPicture(64, 64, "#c00").png().toBuffer());
  await draft({ logo: NEW, favicon });
  await publish();
  expect((await shop()).look.icon).toBe(favicon);
  expect(await touchIcon()).toEqual({ corner: "faf7f2", middle: "cc0000" });
});
