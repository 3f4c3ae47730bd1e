import type { AdminProduct } from "@poshak/admin-contracts/products";
import { mapDetails } from "poshak/internal/contracts/product-details";
import { expect, test } from "vitest";
import { productFormSchema } from "./form-schema";
import { blankValues, copiedValues, newSize, storedValues, toChange } from "./form-values";

const size = { sku: null, price: 1200, earlierPrice: null, stock: 7 };
const shirt: AdminProduct = {
  id: 1,
  revision: 4,
  sku: "SH-1",
  name: "Shirt",
  ...mapDetails(() => null),
  description: "",
  menu: "MEN",
  category: "Shirts",
  status: "active",
  isDemo: false,
  sectionIds: [],
  measurements: [{ type: "Chest", values: [{ size: "XS", inches: 36 }] }],
  colours: [
    {
      id: 2,
      name: "Navy",
      pictures: [],
      sizes: [
        { ...size, id: 3, name: "M" },
        { ...size, id: 4, name: "L", price: 1300 },
      ],
    },
  ],
};

const sent = (values: ReturnType<typeof storedValues>) =>
  JSON.parse(JSON.stringify(toChange(productFormSchema.parse(values))));

test("an untouched form sends each size's own price, its measurements, and no stock", () => {
  const change = sent(storedValues(shirt));
  expect(change.measurements).toEqual(shirt.measurements);
  expect(change.colours[0].sizes).toEqual([
    { id: 3, name: "M", sku: "", price: 1200, earlierPrice: null },
    { id: 4, name: "L", sku: "", price: 1300, earlierPrice: null },
  ]);
});

test("one cost stands for every size, 0 included, and differing costs stay each size's own", () => {
  const costing = (...costs: (number | null)[]) => {
    const product = structuredClone(shirt);
    for (const [at, one] of product.colours[0]!.sizes.entries()) one.cost = costs[at];
    return storedValues(product);
  };
  const costsIn = (values: ReturnType<typeof storedValues>) =>
    sent(values).colours[0].sizes.map((one: { cost: unknown }) => one.cost);
  expect(costing(0, 0)).toMatchObject({ cost: 0, costPerSize: false });
  expect(costsIn({ ...costing(null, null), cost: 700 })).toEqual([700, 700]);
  expect(costsIn(costing(0, null))).toEqual([0, null]);
});

test("a form sends the stored details back, and a copy has them too", () => {
  const details = mapDetails((name) => `Its ${name}`);
  expect(sent(storedValues({ ...shirt, ...details }))).toMatchObject(details);
  expect(sent(copiedValues({ ...shirt, ...details }))).toMatchObject(details);
});

test("one price stands for every size", () => {
  const change = sent({ ...storedValues(shirt), pricePerSize: false, price: 990 });
  expect(change.colours[0].sizes).toMatchObject([{ price: 990 }, { price: 990 }]);
});

test("a duplicate shares no id, SKU or stock with its original", () => {
  expect(JSON.stringify(sent(copiedValues(shirt)))).not.toMatch(/"id"|SH-1|stock|revision/);
});

test("all of a form's faults are found at once, each at its field", () => {
  const colours = [{ name: "Navy", pictures: [], sizes: [newSize("M"), newSize(" m")] }];
  const { error } = productFormSchema.safeParse({ ...blankValues([]), menu: "MEN", colours });
  expect(error?.issues.map((issue) => issue.path.join(".")).sort()).toEqual([
    "category",
    "colours.0.sizes.1.name",
    "name",
    "price",
  ]);
});
