import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COURIERS } from "../couriers/couriers";
import { GATEWAYS } from "../notices/sms/gateways";
import { PROVIDERS } from "../payments/providers";

const ROOT = join(import.meta.dirname, "../../../..");
const API = "platform/api/src";
const PACKAGES = [
  ...readdirSync(ROOT).filter((name) => /^(mf-|shell$|shared$)/.test(name)),
  ...["api", "admin-contracts", "cli", "gateway"].map((name) => `platform/${name}`),
];

const MAY_NAME_ANY = [
  `${API}/payments/providers.ts`,
  `${API}/couriers/couriers.ts`,
  `${API}/notices/sms/gateways.ts`,
  // The card form is its provider's own code.
  "mf-cart-checkout/src/payment/card/",
  // Released exports and fields, and the methods of a backend that lists none.
  "shared/src/api/payments.ts",
  "shared/src/contracts/default-settings.ts",
  "shared/src/contracts/online-methods.ts",
  "shared/src/contracts/order-states.ts",
  "shared/src/contracts/shop.ts",
  // A stripe is also a pattern of cloth.
  `${API}/demo/catalogue/`,
  `${API}/catalog/search/built-in-synonyms.ts`,
];

const sources = PACKAGES.flatMap((folder) =>
  readdirSync(join(ROOT, folder, "src"), { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => `${folder}/src/${file}`),
)
  .filter((path) => !MAY_NAME_ANY.some((allowed) => path.startsWith(allowed)))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8").toLowerCase() }));

test.each([
  ...PROVIDERS.map(({ id }) => [id, `${API}/payments/${id}/`]),
  ...COURIERS.map(({ id }) => [id, `${API}/couriers/${id}/`]),
  ...GATEWAYS.map(({ id }) => [id, `${API}/notices/sms/${id}/`]),
])("%s is named only in %s", (id, home) => {
  const naming = sources.filter(({ text }) => text.includes(id)).map(({ path }) => path);
  expect(naming).toContain(`${home}descriptor.ts`);
  expect(naming.filter((path) => !path.startsWith(home))).toEqual([]);
});
