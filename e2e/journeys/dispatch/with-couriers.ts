import { type Pathao, startPathao } from "../../../platform/api/test/stand-ins/pathao";
import { type Steadfast, startSteadfast } from "../../../platform/api/test/stand-ins/steadfast";
import { test as base } from "../../src/test";

/** Journeys in a shop of their own, which has keys for both couriers' stand-ins. */
export const test = base.extend<{ couriers: { steadfast: Steadfast; pathao: Pathao } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async couriers({}, use) {
    const [steadfast, pathao] = await Promise.all([startSteadfast(), startPathao()]);
    await use({ steadfast, pathao });
    await Promise.all([steadfast.close(), pathao.close()]);
  },
  ownShop: ({ couriers: { steadfast, pathao } }, use) =>
    use({ settings: { ...steadfast.settings, ...pathao.settings } }),
});
