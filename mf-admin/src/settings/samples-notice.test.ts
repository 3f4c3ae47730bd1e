import { DEMO_CONTACTS, withoutSamples } from "@poshak/admin-contracts/sample-settings";
import { DEFAULT_SETTINGS } from "poshak/shared/contracts/default-settings";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { SamplesNotice } from "./samples-notice";

const demo = { ...DEFAULT_SETTINGS, contacts: DEMO_CONTACTS };
const emptied = { ...demo, ...withoutSamples(demo) };
const notice = (settings: typeof demo) =>
  renderToStaticMarkup(createElement(SamplesNotice, { settings }));

test("the reminder names each panel that shows a sample, in the demo and in an empty shop", () => {
  expect(notice(demo)).toContain("under: Contacts, Social links.");
  expect(notice(DEFAULT_SETTINGS)).toContain("under: Social links.");
});

test("one sample beside the owner's own values keeps its panel named", () => {
  const contacts = { ...emptied.contacts, phone: "01712345678", whatsapp: DEMO_CONTACTS.whatsapp };
  expect(notice({ ...emptied, contacts })).toContain("under: Contacts.");
});

test("the reminder goes once every sample is replaced or emptied", () => {
  const contacts = { ...emptied.contacts, email: "care@shop.example" };
  expect(notice({ ...emptied, contacts })).toBe("");
});
