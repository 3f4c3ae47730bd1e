import { test as base } from "../../src/test";
import { CoreBackend } from "./core-backend";

/** Journeys whose shop has `API_URL` pointing at `backend`. */
export const test = base.extend<{ backend: CoreBackend }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async backend({}, use) {
    const backend = new CoreBackend();
    await use(backend);
    backend.close();
  },
  async shop({ backend, openShop }, use) {
    const contacts = { SHOP_PHONE: "01000-111222", SHOP_EMAIL: "hi@shop.example" };
    await use(await openShop({ settings: { API_URL: await backend.listen(), ...contacts } }));
  },
});
