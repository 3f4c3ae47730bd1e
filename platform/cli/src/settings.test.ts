import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("a shop needs no settings, and an empty value counts as unset", () => {
  expect(readSettings({ PORT: "", DATABASE_URL: "" })).toMatchObject({
    PORT: 3000,
    HOST: "127.0.0.1",
    DATA_DIR: resolve("data"),
    RATE_LIMIT: "on",
  });
});

test("an address loses its trailing slash", () => {
  expect(readSettings({ PUBLIC_URL: "https://shop.example/" }).PUBLIC_URL).toBe(
    "https://shop.example",
  );
  expect(readSettings({ API_URL: "http://localhost:5000" }).API_URL).toBe("http://localhost:5000");
});

test("remotes can read the tags' settings and variables named as public, and no secret", () => {
  const given = {
    GA4_MEASUREMENT_ID: " g-ab12cd ",
    POSHAK_PUBLIC_KEY: "k",
    META_ACCESS_TOKEN: "t",
  };
  expect(readSettings({ ...given, DEPLOY_TOKEN: "t" }).publicEnvironment).toEqual({
    GA4_MEASUREMENT_ID: "G-AB12CD",
    POSHAK_PUBLIC_KEY: "k",
  });
});

test.each([
  ["META_PIXEL_ID", "<script>"],
  ["GA4_MEASUREMENT_ID", "UA-12345-1"],
  ["META_PIXEL_URL", "fbevents.js"],
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["PORT", "80.5"],
  ["PUBLIC_URL", "shop.example"],
  ["PUBLIC_URL", "https://brand.example/shop"],
  ["API_URL", "ftp://backend.example"],
  ["DATABASE_URL", "mysql://root:secret@localhost/shop"],
  ["RATE_LIMIT", "maybe"],
  ["TRUST_PROXY", "true"],
  ["TRUST_PROXY", "0.0.0.0/0"],
  ["METRICS_TOKEN", "short"],
  ["LOG_LEVEL", "loud"],
  ["S3_ENDPOINT", "bucket.example"],
])("%s=%s is refused in one line that names the setting and hides its value", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^Bad setting ${name}: [^\\n]+$`),
  );
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});
