import { formatMeasure } from "@poshak/admin-contracts/measure-text";
import { inInches } from "@poshak/admin-contracts/plain-measurements";
import { type Measure, NO_CHART, type SizeChart } from "@poshak/admin-contracts/size-chart";
import type { WireProductDetail } from "poshak/internal/core-calls/catalog";
import { toTaka } from "poshak/shared/contracts/money";
import type { OfferedProduct } from "../../catalog/browsing/offered-product";
import { wirePrices } from "./list-items";

export function toProductDetail(product: OfferedProduct): WireProductDetail {
  const { category, description } = product;
  return {
    productId: product.id,
    productName: product.name,
    basePrice: toTaka(product.price),
    description: description.text,
    sku: product.sku,
    categoryName: category.name,
    variants: product.colours.map((colour) => ({
      variantId: colour.id,
      color: colour.name,
      imageurl: colour.pictures,
      formerSizes: colour.formerSizes.map(({ name, sizeId }) => ({ size: name, sizeId })),
      sizes: colour.sizes.map((size) => ({
        sizeId: size.id,
        size: size.name,
        stockQuantity: size.stock,
        sku: size.sku,
        ...wirePrices(size.current),
      })),
    })),
    ...wireChart(product.sizeChart ?? NO_CHART),
    ...product.details,
    descriptionHtml: description.html,
    categoryId: category.id,
    categoryNameBn: category.nameBn,
    menuName: category.menu,
    rating: product.rating,
    ratingCount: product.ratingCount,
  };
}

/** The spec's `measure` is in inches, whatever the chart's own unit. */
function wireChart(chart: SizeChart): Partial<WireProductDetail> {
  const { unit, measurements, basis, note, noteBn } = chart;
  const shown = (measure: Measure): number | string =>
    typeof measure === "number" ? measure : formatMeasure(measure, "–");
  return {
    measurementTypes: measurements.map(({ type, values }) => ({
      Type: type,
      measurements: values.map(({ size, value }) => ({
        size,
        measure: shown(inInches(value, unit)),
        centimetres: unit === "cm" ? shown(value) : undefined,
      })),
    })),
    measurementBasis: basis,
    measurementNote: note || noteBn || undefined,
    measurementNoteBn: noteBn || undefined,
  };
}
