import { expect, test } from "vitest";
import { signIn } from "../../test/sign-in";
import { startApi, type TestApi } from "../../test/start-api";
import { addDemoSettings, removeDemoSettings } from "../demo/demo-settings";
import { readSettings } from "./read-settings";

const SETTINGS = "/api/v1/admin/settings";
const contacts = { phone: "", email: "", address: "", messenger: "", whatsapp: "" };
const social = { facebook: "", twitter: "", instagram: "", tiktok: "" };
const shopOf = async ({ app }: TestApi) => (await app.inject("/api/v1/shop")).json();

test("a new shop asks for an e-mail address but no address, and takes only cash", async () => {
  expect(await shopOf(await startApi())).toMatchObject({
    name: "Poshak",
    checkout: { addressRequired: false, emailRequired: true },
    features: { extras: true, suggestions: true, stripeKey: null, sslcommerz: false },
  });
});

test("saving one setting keeps the others, and shoppers see both", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const registration = { tradeLicence: "TRAD/DNCC/1/2025", dbid: "123456789" };
  await owner.put(SETTINGS, { name: "First", registration });
  await owner.put(SETTINGS, { name: " নকশী <b> " });
  await owner.put(SETTINGS, {});
  expect(await shopOf(api)).toMatchObject({ name: "নকশী <b>", registration });
});

test.each([
  ["https://www.facebook.com/nakshi.bd/?ref=share", "nakshi.bd"],
  ["facebook.com/profile.php?id=1000123", "1000123"],
  ["facebook.com/people/My-Shop/61551234567890/", "61551234567890"],
  ["https://m.facebook.com/p/My-Shop-61551234567890/?locale=bn_IN", "61551234567890"],
  ["facebook.com/নকশী-100123456789012", "100123456789012"],
  ["facebook.com/pages/My-Shop/1234567", "1234567"],
  ["facebook.com/profile.php?mibextid=a&id=1000123", "1000123"],
  ["https://www.messenger.com/t/nakshi", "nakshi"],
  ["m.me/nakshi", "nakshi"],
  ["@nakshi", "nakshi"],
])("the Messenger page %s is stored as %s", async (messenger, stored) => {
  const owner = await signIn(await startApi());
  const reply = await owner.put(SETTINGS, {
    contacts: { ...contacts, messenger, phone: "০১৭১২-৩৪৫৬৭৮" },
  });
  expect(reply.json().contacts).toMatchObject({ messenger: stored, phone: "01712-345678" });
});

test.each([
  "facebook.com/share/1AbCdEf/",
  "facebook.com/groups/1234567",
  "facebook.com/people/My-Shop/",
  "facebook.com/story.php?story_fbid=1&id=2",
  "https://www.facebook.com/",
  "facebook.com",
])("%s names no Messenger page, and is refused", async (messenger) => {
  const owner = await signIn(await startApi());
  const reply = await owner.put(SETTINGS, { contacts: { ...contacts, messenger } });
  expect([reply.statusCode, reply.json().problems[0].field]).toEqual([400, "contacts.messenger"]);
});

test("a bad setting is refused by name, and nothing sent with it is saved", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const before = await shopOf(api);
  const mistakes = {
    name: { name: " " },
    logo: { logo: "//elsewhere.example/logo.png" },
    "social.tiktok": { social: { ...social, tiktok: "javascript:alert(1)" } },
    "video.url": { video: { url: "http://plain.example/a.mp4", poster: "" } },
    "contacts.phone": { contacts: { ...contacts, phone: "call us" } },
    "contacts.email": { contacts: { ...contacts, email: "a@b.example, c@d.example" } },
  };
  for (const [field, mistake] of Object.entries(mistakes)) {
    const reply = await owner.put(SETTINGS, { name: "Changed", ...mistake });
    expect([reply.statusCode, reply.json().problems[0].field]).toEqual([400, field]);
  }
  expect(await shopOf(api)).toEqual(before);
});

test("staff read the settings, but only an owner changes them or the policies", async () => {
  const staff = await signIn(await startApi(), "staff");
  expect((await staff.get(SETTINGS)).json().name).toBe("Poshak");
  expect((await staff.put(SETTINGS, { name: "Mine" })).statusCode).toBe(403);
  const policy = await staff.put("/api/v1/admin/policies/return-refund/en", { text: "None" });
  expect(policy.statusCode).toBe(403);
});

test("shoppers get no sample video from a shop that shows no demo, and do get the owner's", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  await addDemoSettings(api.db);
  expect((await shopOf(api)).video).toEqual({ url: "", poster: "" });
  const url = "https://own.example/a.mp4";
  await owner.put(SETTINGS, { video: { url, poster: "/demo/poster-1280.webp" } });
  expect((await shopOf(api)).video).toEqual({ url, poster: "" });
});

test("every sample setting goes with the demo, and whatever the owner has replaced stays", async () => {
  const api = await startApi();
  await addDemoSettings(api.db);
  await removeDemoSettings(api.db);
  expect(await readSettings(api.db)).toMatchObject({
    contacts,
    social,
    video: { url: "", poster: "" },
  });

  const edited = await startApi();
  await addDemoSettings(edited.db);
  const demo = await readSettings(edited.db);
  const [phone, facebook, url] = ["16247", "https://fb.com/own", "https://own.example/a.mp4"];
  await (await signIn(edited)).put(SETTINGS, {
    contacts: { ...demo.contacts, phone },
    social: { ...demo.social, facebook },
    video: { ...demo.video, url },
  });
  await removeDemoSettings(edited.db);
  expect(await readSettings(edited.db)).toMatchObject({
    contacts: { ...contacts, phone },
    social: { ...social, facebook },
    video: { url, poster: "" },
  });
});
