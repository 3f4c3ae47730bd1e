import { bangla } from "./anywhere/bangla";
import { browsing } from "./anywhere/browsing";
import { cart } from "./anywhere/cart";
import { checkout } from "./anywhere/checkout";
import { content } from "./anywhere/content";
import { coupons } from "./anywhere/coupons";
import { everyRoute } from "./anywhere/every-route";
import { filters } from "./anywhere/filters";
import { keyboard } from "./anywhere/keyboard";
import { test } from "./anywhere/kit/test";
import { phone } from "./anywhere/phone";
import { product } from "./anywhere/product";
import { purchase } from "./anywhere/purchase";
import { remotesDown } from "./anywhere/remotes-down";
import { search } from "./anywhere/search";
import { tracking } from "./anywhere/tracking";
import { wishlist } from "./anywhere/wishlist";

/** The purchase comes first, so that a run which stops at its first failure has tried it. */
const SUBJECTS: Record<string, () => void> = {
  purchase,
  routes: everyRoute,
  browsing,
  product,
  search,
  filters,
  wishlist,
  cart,
  checkout,
  coupons,
  tracking,
  content,
  bangla,
  keyboard,
  phone,
  "remotes down": remotesDown,
};

for (const [subject, addJourneys] of Object.entries(SUBJECTS)) {
  test.describe(subject, () => {
    test.describe.configure({ mode: "parallel" });
    addJourneys();
  });
}
