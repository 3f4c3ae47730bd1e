import type { AdminMenu } from "poshak/shared/contracts/admin-groups";
import type { AdminProduct, ProductChange } from "poshak/shared/contracts/admin-products";
import { ONLY_COLOUR, ONLY_SIZE } from "poshak/shared/contracts/product-draft";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import type { CheckedValues, ProductValues, SizeValues } from "./form-schema";

/** A size that is not stored yet, at the price of the one given. */
export function newSize(name: string, like?: SizeValues): SizeValues {
  const { price = null, earlierPrice = null } = like ?? {};
  return { name, sku: "", price, earlierPrice, stock: null };
}

export function blankValues(menus: AdminMenu[]): ProductValues {
  return {
    name: "",
    nameBn: "",
    description: "",
    sku: "",
    tag: "",
    status: "active",
    menu: menus[0]?.name ?? "",
    category: "",
    sectionIds: [NEW_ARRIVAL_SECTION],
    price: null,
    earlierPrice: null,
    pricePerSize: false,
    measurements: [],
    colours: [{ name: ONLY_COLOUR, pictures: [], sizes: [newSize(ONLY_SIZE)] }],
  };
}

/** Stock is left out: the form neither holds nor sends the count of a stored size. */
export function storedValues({
  id: _id,
  isDemo: _isDemo,
  ...product
}: AdminProduct): ProductValues {
  const sizes = product.colours.flatMap((colour) => colour.sizes);
  return {
    ...product,
    nameBn: product.nameBn ?? "",
    tag: product.tag ?? "",
    price: sizes[0]?.price ?? null,
    earlierPrice: sizes[0]?.earlierPrice ?? null,
    pricePerSize: new Set(sizes.map((size) => `${size.price} ${size.earlierPrice}`)).size > 1,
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
    sku: "",
    colours: colours.map(({ name, pictures, sizes }) => ({
      name,
      pictures,
      sizes: sizes.map((size) => newSize(size.name, size)),
    })),
  };
}

/** The sizes that the measurements table has a column for. A stored column stays until emptied. */
export function measuredSizes(
  colours: { sizes: { name: string }[] }[],
  initial: ProductValues,
): string[] {
  const offered = colours.flatMap((colour) => colour.sizes.map((size) => size.name.trim()));
  const stored = initial.measurements.flatMap(({ values }) => values.map(({ size }) => size));
  return [...new Set([...offered, ...stored])].filter(Boolean);
}

export function toChange(values: CheckedValues, initial: ProductValues): ProductChange {
  const { price, earlierPrice, pricePerSize, ...product } = values;
  const columns = measuredSizes(product.colours, initial);
  return {
    ...product,
    measurements: product.measurements.map(({ type, values: cells }) => ({
      type,
      values: columns.flatMap((column) => cells.find(({ size }) => size === column) ?? []),
    })),
    colours: product.colours.map((colour) => ({
      ...colour,
      sizes: colour.sizes.map((size) => ({
        ...size,
        price: (pricePerSize ? size.price : price) ?? 0,
        earlierPrice: pricePerSize ? size.earlierPrice : earlierPrice,
        stock: size.stock ?? undefined,
      })),
    })),
  };
}
