import { expect, test } from "vitest";
import { grantOf, readSetting } from "./grant";
import { needsSchema } from "./needs";

const faultOf = (needs: unknown) => {
  const issue = needsSchema.safeParse(needs).error?.issues[0];
  return issue && `${issue.path.join(".")}: ${issue.message}`;
};

const needs = needsSchema.parse({
  settings: { apiUrl: "https://api.example/v1", rate: 1, banner: true, greeting: "Hello" },
  origins: {
    connect: [{ setting: "apiUrl" }, "wss://live.example"],
    font: ["https://CDN.example/"],
  },
});

test.each([
  "*",
  "https:",
  "https://*",
  "https://*.example",
  "https://a.example:*",
  "'unsafe-inline'",
  "'self'",
  "data:",
  "a.example",
  "http://a.example",
  "http://localhost.example",
  "ws://a.example",
  "https://a.example 'unsafe-eval'",
  "https://a.example;script-src",
  "https://a.example,b.example",
  "https://a.example\r\nx-a: b",
  "https://a.example\n",
  "https://a%3Bb.example",
  "https://user:secret@a.example",
  "https://a.example:99999",
])("%j opens nothing, as an origin, a default or a shop's value", (address) => {
  expect(faultOf({ origins: { connect: [address] } })).toMatch(/^origins\.connect\.0: .* must/s);
  expect(faultOf({ ...needs, settings: { apiUrl: address } })).toMatch(/^settings\.apiUrl: must/);
  expect(readSetting(needs, "apiUrl", address).fault).toMatch(/^apiUrl must/);
});

test.each([
  [[], ": must be an object with no keys but settings, origins"],
  [{ origin: {} }, ": must be an object with no keys but settings, origins"],
  [{ onlyWith: ["key"] }, 'onlyWith: "key" must be one of the settings'],
  [{ environment: { key: "KEY" } }, 'environment: "key" must be one of the settings'],
  [
    { settings: { key: "" }, environment: { key: "a key" } },
    "must be named like POSHAK_PUBLIC_KEY",
  ],
  [{ origins: { scripts: [] } }, "must be an object with no keys but connect, script,"],
  [{ origins: { script: "https://a.example" } }, "origins.script: must be a list"],
  [{ origins: { script: ["https://a.example/a.js"] } }, "must be an origin, with no path"],
  [{ origins: { script: ["wss://a.example"] } }, "is a WebSocket"],
  [{ origins: { connect: [{ setting: "toString" }] } }, '"toString" must be one of the settings'],
  [{ settings: { rate: null } }, "settings.rate: must be a text, a number, true or false"],
  [{ settings: { "api-url": "" } }, "settings.api-url: must be named like apiUrl"],
  [{ settings: { text: "a".repeat(501) } }, "settings.text: may have at most 500 characters"],
])("the declaration %j is refused", (declared, fault) => {
  expect(faultOf(declared)).toContain(fault);
});

test("a shop's values take the types of the defaults, and an address opens its origin alone", () => {
  const apiUrl = "http://127.0.0.1:4000/v2;script-src,*";
  expect(grantOf(needs, { apiUrl, rate: "0.5", banner: "false", greeting: "12" })).toEqual({
    settings: { apiUrl, rate: 0.5, banner: false, greeting: "12" },
    origins: [
      { kind: "connect", origin: "http://127.0.0.1:4000" },
      { kind: "connect", origin: "wss://live.example" },
      { kind: "font", origin: "https://cdn.example" },
    ],
  });
  expect(grantOf(needs, { apiUrl: "" }).origins).toHaveLength(2);
  expect(grantOf(needs, { rate: "many", gone: "1" }).settings).toEqual(needs.settings);
});
