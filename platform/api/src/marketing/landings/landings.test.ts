import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { HOUR, openAdvertisingShop } from "../../../test/advertising";
import { ADMIN } from "../../../test/order-desk";

const DAY = 24 * HOUR;
const EID =
  "/men?utm_source=Facebook&utm_medium=paid&utm_campaign=Eid+2026&fbclid=IwAR0_first-Click01";
const RELOAD = { "cache-control": "max-age=0" };

async function openShop() {
  const shop = await openAdvertisingShop({
    META_PIXEL_ID: undefined,
    META_ACCESS_TOKEN: undefined,
  });
  const landingOf = async (browser, changes) =>
    (await shop.read(await browser.buy(changes))).landing;
  return { ...shop, landingOf, clock: shop.api.clock };
}

test("with no Pixel, an order keeps its landing for 7 days, through plain visits and reloads", async () => {
  const { browser, landingOf, clock } = await openShop();
  const [shopper, landedAt] = [browser(), clock.now];
  await shopper.open(EID);
  clock.now += 7 * DAY;
  await shopper.open("/men?page=2&utm_source=&mibextid=x");
  await shopper.open(EID, RELOAD);
  await shopper.open(EID);
  expect(await landingOf(shopper)).toEqual({
    utmSource: "Facebook",
    utmMedium: "paid",
    utmCampaign: "Eid 2026",
    utmId: null,
    utmContent: null,
    utmTerm: null,
    clickKind: "fbclid",
    clickId: "IwAR0_first-Click01",
    landedAt,
  });

  clock.now += 1;
  await shopper.open(EID, RELOAD);
  expect(await landingOf(shopper)).toBeNull();
});

test("a later advert replaces an earlier one whole, and the earlier one's tab does not bring it back", async () => {
  const { browser, landingOf } = await openShop();
  const shopper = browser();
  await shopper.open(EID);
  await shopper.open("/?gclid=Cj0K-google");
  await shopper.open(EID);
  await shopper.open("/bn/men?utm_source=Facebook", { referer: "http://localhost:80/men" });
  await shopper.open("/?utm_source=banner", { "sec-fetch-site": "same-origin" });
  await shopper.open("/?utm_source=picture", { "sec-fetch-dest": "image" });
  expect(await landingOf(shopper)).toMatchObject({ utmSource: null, clickId: "Cj0K-google" });
});

test("a link with no click id counts anew when it is followed again, but not when it is reloaded", async () => {
  const { browser, landingOf, clock } = await openShop();
  const [shopper, first] = [browser(), clock.now];
  await shopper.open("/?utm_source=sms");
  clock.now += DAY;
  await shopper.open("/?utm_source=sms", RELOAD);
  expect((await landingOf(shopper)).landedAt).toBe(first);
  await shopper.open("/?utm_source=sms");
  expect((await landingOf(shopper)).landedAt).toBe(first + DAY);
});

test("long, broken and made-up values are bounded, and never cost the order", async () => {
  const { browser, landingOf, clock } = await openShop();
  const shopper = browser();
  const long = encodeURIComponent(`a${"ঈ".repeat(400)}`);
  const others = ["medium", "id", "content", "term"].map((tag) => `utm_${tag}=${long}`).join("&");
  const reply = await shopper.open(
    `/?utm_source=a%00%0Ab%E2%80%AE%FF;&utm_campaign=${long}&${others}&fbclid=a+b&gclid=${"g".repeat(500)}`,
  );
  expect(String(reply.headers["set-cookie"]).length).toBeLessThan(2200);
  expect(await landingOf(shopper)).toMatchObject({
    utmSource: "a b \ufffd;",
    utmCampaign: `a${"ঈ".repeat(99)}`,
    utmTerm: null,
    clickKind: "gclid",
  });

  const made = [
    "x",
    "1e400\n\n\nad",
    `${clock.now + DAY}\n\n\nad`,
    `${clock.now}\nconstructor\nid`,
  ];
  for (const text of made) {
    const poshak_landing = Buffer.from(text).toString("base64url");
    expect(await landingOf(browser({ poshak_landing }))).toBeNull();
  }
});

test("an order that replaces an unpaid one keeps its source, though the cookie has gone", async () => {
  const { browser, landingOf, read } = await openShop();
  const shopper = browser();
  await shopper.open(EID);
  const unpaid = await shopper.buy({ PAYMENT_METHOD: "stripe" });
  const { landing } = await read(unpaid);
  expect(landing.utmCampaign).toBe("Eid 2026");
  expect(await landingOf(browser(), { REPLACES: unpaid.publicId })).toEqual(landing);
});

test("orders are filtered and exported by channel and campaign, in any letter case", async () => {
  const { browser, staff, enter } = await openShop();
  const links = [
    EID,
    "/?utm_campaign=EID+2026&gclid=G1",
    "/?fbclid=-2&utm_content==1%2B1&utm_id=120211234567890123",
  ];
  const ids = [];
  for (const link of links) {
    const shopper = browser();
    await shopper.open(link);
    ids.push((await shopper.buy()).id);
    await shopper.buy({}, { "x-test-preview": "1" });
  }
  await enter();
  const list = async (query) => (await staff.get(`${ADMIN}/orders?${query}`)).json();
  const found = async (query) => (await list(query)).orders.map(({ id }) => id).sort();

  expect(await found("channel=facebook")).toEqual([ids[0], ids[2]]);
  expect(await found("campaign=Eid+2026&channel=Google")).toEqual([ids[1]]);
  expect(await found("search=IwAR0_first-Click")).toEqual([ids[0]]);
  expect(await list("campaign=eid+2026")).toMatchObject({ total: 2, counts: { Pending: 2 } });
  expect((await staff.get(`${ADMIN}/order-campaigns`)).json()).toEqual({
    channels: ["facebook", "google"],
    campaigns: ["120211234567890123", "eid 2026"],
  });

  const sheet = async (query) =>
    parse((await staff.get(`${ADMIN}/orders.csv?${query}`)).body, { columns: true, bom: true });
  const rows = await sheet("");
  expect(rows).toMatchObject([
    { Channel: "facebook", Campaign: "eid 2026", utm_campaign: "Eid 2026", Landed: rows[0].Placed },
    { Channel: "google", "Click id type": "gclid", "Click id": "G1" },
    { utm_content: "'=1+1", utm_id: "'120211234567890123", "Click id": "'-2" },
    { Source: "phone", Channel: "", Landed: "" },
  ]);
  expect(await sheet("channel=google")).toEqual([rows[1]]);
});
