import type { AdminMenu } from "@poshak/admin-contracts/groups";
import { toMeasurements, withMeasurements } from "@poshak/admin-contracts/plain-measurements";
import { ONLY_COLOUR, ONLY_SIZE } from "@poshak/admin-contracts/product-draft";
import type { AdminProduct, ProductChange } from "@poshak/admin-contracts/products";
import { mapDetails } from "poshak/internal/contracts/product-details";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import type { Spreading } from "../../kit/use-catch-up";
import { chartValues, toChart } from "../../size-charts/chart-values";
import { costOf, sharedCost } from "./cost-values";
import type { CheckedValues, ProductValues, SizeValues } from "./form-schema";

/** A size that is not stored yet, at the price and cost of the one given. */
export function newSize(name: string, like?: SizeValues): SizeValues {
  const { price = null, earlierPrice = null, cost } = like ?? {};
  return { name, sku: "", price, earlierPrice, cost, stock: null };
}

export function blankValues(menus: AdminMenu[], { withCosts = false } = {}): ProductValues {
  return {
    name: "",
    ...mapDetails(() => ""),
    description: "",
    sku: "",
    status: "active",
    menu: menus[0]?.name ?? "",
    category: "",
    sectionIds: [NEW_ARRIVAL_SECTION],
    price: null,
    earlierPrice: null,
    pricePerSize: false,
    ...(withCosts && { cost: null, costPerSize: false }),
    sizeChart: chartValues(null),
    colours: [{ name: ONLY_COLOUR, pictures: [], sizes: [newSize(ONLY_SIZE)] }],
  };
}

type Prices = Pick<ProductValues, "price" | "earlierPrice">;

function sharedPrice(colours: { sizes: Prices[] }[]): Prices & { pricePerSize: boolean } {
  const sizes = colours.flatMap((colour) => colour.sizes);
  return {
    price: sizes[0]?.price ?? null,
    earlierPrice: sizes[0]?.earlierPrice ?? null,
    pricePerSize: new Set(sizes.map((size) => `${size.price} ${size.earlierPrice}`)).size > 1,
  };
}

/** One person's price or cost for all sizes and another's for one size are changes to the same thing. */
export const PRICE_BY_SIZE: Spreading<ProductValues> = {
  spread: ({ price, earlierPrice, pricePerSize, ...product }) => ({
    ...product,
    price: null,
    earlierPrice: null,
    pricePerSize: true,
    cost: undefined,
    costPerSize: product.costPerSize === undefined ? undefined : true,
    colours: product.colours.map((colour) => ({
      ...colour,
      sizes: colour.sizes.map((size) => ({
        ...size,
        ...(!pricePerSize && { price, earlierPrice }),
        cost: costOf(size, product),
      })),
    })),
  }),
  gather: (product) => ({
    ...product,
    ...sharedPrice(product.colours),
    ...sharedCost(product.colours),
  }),
};

/** Stock is left out: the form neither holds nor sends the count of a stored size. */
export function storedValues({
  id: _id,
  isDemo: _isDemo,
  measurements,
  ...product
}: AdminProduct): ProductValues {
  return {
    ...product,
    ...mapDetails((name) => product[name] ?? ""),
    ...sharedPrice(product.colours),
    ...sharedCost(product.colours),
    sizeChart: chartValues(product.sizeChart ?? withMeasurements(null, measurements)),
    colours: product.colours.map((colour) => ({
      ...colour,
      sizes: colour.sizes.map((size) => ({ ...size, sku: size.sku ?? "", stock: null })),
    })),
  };
}

export function copiedValues(original: AdminProduct): ProductValues {
  const { revision: _revision, colours, ...values } = storedValues(original);
  return {
    ...values,
    copyOf: original.id,
    sku: "",
    colours: colours.map(({ name, pictures, sizes }) => ({
      name,
      pictures,
      sizes: sizes.map((size) => newSize(size.name, size)),
    })),
  };
}

export function offeredSizes(colours: { sizes: { name: string }[] }[]): string[] {
  const names = colours.flatMap((colour) => colour.sizes.map((size) => size.name.trim()));
  return [...new Set(names)].filter(Boolean);
}

export function toChange(values: CheckedValues): ProductChange {
  const { price, earlierPrice, pricePerSize, cost, costPerSize, ...product } = values;
  const sizeChart = toChart(product.sizeChart, offeredSizes(product.colours));
  return {
    ...product,
    sizeChart,
    // All that an older API reads.
    measurements: toMeasurements(sizeChart),
    colours: product.colours.map((colour) => ({
      ...colour,
      sizes: colour.sizes.map((size) => ({
        ...size,
        price: (pricePerSize ? size.price : price) ?? 0,
        earlierPrice: pricePerSize ? size.earlierPrice : earlierPrice,
        cost: costOf(size, { cost, costPerSize }),
        stock: size.stock ?? undefined,
      })),
    })),
  };
}
