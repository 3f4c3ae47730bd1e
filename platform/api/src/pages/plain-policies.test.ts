import { expect, test } from "vitest";
import { promise } from "../../test/promises";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";
import { paragraph, startWriting } from "../../test/writing-pages";

const PLAIN = "/policies/return-refund/en";
const RICH = "/standard-pages/return-refund/en";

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

test("a policy from the editor is served in the plain format, dated from its publishing", async () => {
  const { api, read, saveStandard, publish, restorePrevious } = await startWriting();
  const line = (text: string) => ({ spans: [{ text }] });
  const en = [
    { kind: "heading", minor: true, ...line("Returns") },
    paragraph("# 1 rule: {returnDays} days"),
    paragraph("Write to us", { link: "/help" }),
    { kind: "list", start: 1, items: [{ ...line("Pack"), list: { items: [line("With tags")] } }] },
    { kind: "table", rows: [[line("Dhaka"), line("Free")]] },
  ];
  await saveStandard("return-refund", { en });
  expect(await read(PLAIN)).toBeNull();
  const updatedAt = ++api.clock.now;
  await publish();
  const text =
    "# Returns\n\n\u2060# 1 rule: 3 days\n\nWrite to us (/help)\n\n1. Pack\n- With tags\n\nDhaka | Free";
  expect(await read(PLAIN)).toEqual({ text, updatedAt });

  api.clock.now++;
  await saveStandard("return-refund", { en, bn: [paragraph("ফেরত")] });
  await publish();
  expect((await read(RICH)).effective).toBe(updatedAt);
  await restorePrevious();
  expect(await read("/policies/return-refund/bn")).toBeNull();
});

test("a plain write takes effect at once, and publishes nothing else of the draft", async () => {
  const { owner, read, saveStandard, publish } = await startWriting();
  await saveStandard("return-refund", { bn: [paragraph("খসড়া")] });
  await owner.put(`/api/v1/admin${PLAIN}`, { text: "## Ours\r\n* 7 days" });
  expect((await read(RICH)).text.blocks).toMatchObject([{ kind: "heading" }, { kind: "list" }]);
  expect((await read("/standard-pages/return-refund/bn")).text.language).toBe("en");
  await publish();
  expect((await read(PLAIN)).text).toBe("## Ours\r\n* 7 days");
  expect((await read("/policies/return-refund/bn")).text).toBe("খসড়া");
});

test("writing back what was read keeps the formatting, and removal restores the standard", async () => {
  const { owner, read, save, saveStandard, publish } = await startWriting();
  const en = [paragraph("No returns", { bold: true })];
  await saveStandard("return-refund", { en });
  await publish();
  await owner.put(`/api/v1/admin${PLAIN}`, await read(PLAIN));
  expect((await read(RICH)).text.blocks).toEqual(en);
  await save("standard-pages/return-refund", null);
  await publish();
  expect([await read(PLAIN), await read(RICH)]).toEqual([null, { text: null }]);
});

test("a standard policy is served once the promises reword it, and goes on following them", async () => {
  const { api, owner, read } = await startWriting();
  await promise(owner, { returnDays: 3 });
  expect(await read(PLAIN)).toBeNull();
  await promise(owner, { returnDays: 17 });
  const text = expect.stringContaining("within 17 days");
  expect(await read(PLAIN)).toEqual({ text, updatedAt: api.clock.now });
  expect(await read("/policies/privacy-policy/en")).toBeNull();

  await owner.put(`/api/v1/admin${PLAIN}`, await read(PLAIN));
  await promise(owner, { returnDays: 9 });
  expect((await read(PLAIN)).text).toContain("within 9 days");
  await owner.put("/api/v1/admin/policies/return-refund/bn", { text: "ফেরত" });
  expect(await read(PLAIN)).toBeNull();
});
