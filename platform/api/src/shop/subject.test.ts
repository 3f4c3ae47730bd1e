import { expect, test } from "vitest";
import { signIn } from "../../test/sign-in";
import { startApi, type TestApi } from "../../test/start-api";
import { addDemoSettings, removeDemoSettings } from "./demo-settings";

const SETTINGS = "/api/v1/admin/settings";
const contacts = { phone: "", email: "", address: "", messenger: "", whatsapp: "" };
const social = { facebook: "", twitter: "", instagram: "", tiktok: "" };
const shopOf = async ({ app }: TestApi) => (await app.inject("/api/v1/shop")).json();

test("a new shop asks for an e-mail address but no address, and takes only cash", async () => {
  expect(await shopOf(await startApi())).toMatchObject({
    name: "Poshak",
    checkout: { addressRequired: false, emailRequired: true },
    features: { extras: true, stripeKey: null, sslcommerz: false },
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
  ["m.me/nakshi", "nakshi"],
  ["@nakshi", "nakshi"],
])("the Messenger page %s is stored as %s", async (messenger, stored) => {
  const owner = await signIn(await startApi());
  const reply = await owner.put(SETTINGS, {
    contacts: { ...contacts, messenger, phone: "০১৭১২-৩৪৫৬৭৮" },
  });
  expect(reply.json().contacts).toMatchObject({ messenger: stored, phone: "01712-345678" });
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

test("the owner's policy applies to one language, from when it changed, until emptied", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const save = (text: string) => owner.put("/api/v1/admin/policies/return-refund/bn", { text });
  const read = async (locale: string) =>
    (await api.app.inject(`/api/v1/policies/return-refund/${locale}`)).json();

  await save("৩ দিন");
  const updatedAt = ++api.clock.now;
  await save("৭ দিন");
  api.clock.now++;
  await save("৭ দিন");
  expect([await read("bn"), await read("en")]).toEqual([{ text: "৭ দিন", updatedAt }, null]);
  await save(" ");
  expect(await read("bn")).toBeNull();
});

test("the demo's contacts go with the demo, unless the owner has replaced them", async () => {
  const api = await startApi();
  await addDemoSettings(api.db);
  expect((await shopOf(api)).contacts.phone).not.toBe("");
  await removeDemoSettings(api.db);
  expect((await shopOf(api)).contacts).toEqual(contacts);

  await addDemoSettings(api.db);
  await (await signIn(api)).put(SETTINGS, { contacts: { ...contacts, phone: "16247" } });
  await removeDemoSettings(api.db);
  expect((await shopOf(api)).contacts.phone).toBe("16247");
});
