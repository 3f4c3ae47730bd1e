import { nameKey } from "@poshak/admin-contracts/product-draft";
import type { SizeChart } from "@poshak/admin-contracts/size-chart";
import { mapDetails } from "poshak/internal/contracts/product-details";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { descriptionText } from "../../catalog/browsing/description-text";
import { namesChildren } from "../../catalog/products/children";
import { cleanDescription } from "../../catalog/products/clean-description";
import type { ProductToSave } from "../../catalog/products/save-product";
import type { StoredProduct } from "../../catalog/products/stored-products";
import { quoted } from "../findings";
import type { FileProduct } from "../formats/format";
import { CHILDRENS_MENU, menuNamed } from "../formats/words";
import { formatChart, formatStoredChart, parseChart } from "../measurement-text";
import type { Comparison } from "./comparison";
import { mergeSku } from "./merge-size";
import type { MergeRules } from "./rules";

interface Merge {
  product: FileProduct;
  stored: StoredProduct | undefined;
  comparison: Comparison;
  rules: MergeRules;
}

/** A product's own fields. Whatever is undefined stays as it is. */
export function mergeDetails(merge: Merge, lacksPrice: boolean): Omit<ProductToSave, "colours"> {
  const { product, stored, comparison } = merge;
  const category = { file: product.category, shop: stored?.category, key: nameKey };
  return {
    id: stored?.id,
    importKey: stored ? undefined : product.importKey,
    name: mergeName(merge),
    sku: mergeSku(product.sku, stored?.sku, comparison),
    ...mapDetails((name) => comparison.take(name, { file: product[name], shop: stored?.[name] })),
    description: mergeDescription(merge),
    menu: mergeMenu(merge),
    category: comparison.take("category", category) ?? stored?.category ?? "Other",
    status: mergeStatus(merge, lacksPrice),
    sizeChart: mergeChart(comparison, "measurements", product.measurements, stored?.sizeChart),
    categoryChart: mergeChart(
      comparison,
      "category measurements",
      product.categoryMeasurements,
      stored?.categoryChart,
    ),
    sectionIds: mergeSections(merge),
  };
}

function mergeName({ product, stored, comparison }: Merge): string {
  // Where a sheet's name only says which product is meant, its case does not matter.
  const isKey = !product.sku && product.source.startsWith("sheet");
  const isAlike = nameKey(product.name) === nameKey(stored?.name ?? "");
  const values = { file: product.name || undefined, shop: stored?.name, isSame: isKey && isAlike };
  const name = comparison.take("name", values);
  if (name && stored && !isAlike) {
    const fate = stored.isDemo ? " It is a demo product, and goes with the demo data." : "";
    comparison.warn(`This updates and renames ${quoted(stored.name)}.${fate}`);
  }
  return name ?? stored?.name ?? "";
}

function mergeDescription({
  product: { description },
  stored,
  comparison,
}: Merge): string | undefined {
  const isAsStored = description === stored?.description;
  return comparison.take("description", {
    file: (isAsStored ? description : cleanDescription(description ?? "")) || undefined,
    cell: description,
    shop: stored?.description,
    show: (html) => (stored ? descriptionText(html).replace(/(?<=^.{60}).+/su, "…") : ""),
  });
}

function mergeMenu({ product, stored, comparison, rules }: Merge): string {
  const chosen = product.menu ?? rules.menu;
  const file = chosen && (namesChildren(chosen) ? chosen : menuNamed(chosen, rules.menus));
  const menu = comparison.take("menu", { file, cell: chosen, shop: stored?.menu, key: nameKey });
  if (menu && stored)
    comparison.warn(`The shop has this under ${stored.menu}; it moves to ${menu}.`);
  const known = menu ?? stored?.menu;
  if (known) return known;
  // A guess brings back no menu for adults that the owner has renamed or deleted.
  const guess = [CHILDRENS_MENU, ...rules.menus].find((name) => name === product.likelyMenu);
  if ((guess ?? rules.usualMenu) !== CHILDRENS_MENU) return guess ?? rules.usualMenu;
  const forChildren =
    rules.menus.find((name) => namesChildren(name, "of either sex")) ?? CHILDRENS_MENU;
  comparison.warn(`This seems to be for children, so it goes under ${forChildren}.`);
  return forChildren;
}

function mergeStatus(
  { product, stored, comparison }: Merge,
  lacksPrice: boolean,
): ProductToSave["status"] {
  const shop = stored?.status;
  const wouldSell = (product.status ?? shop ?? "active") === "active";
  if (lacksPrice && wouldSell) {
    comparison.said.unpricedStatus = product.status ?? null;
    return comparison.take("status", {
      file: shop === "archived" ? shop : "draft",
      said: "draft",
      shop,
    });
  }
  // A price from the file lets its status through at last. One typed in the shop does not.
  const isRepeat =
    comparison.before.unpricedStatus === product.status &&
    product.variants.some((variant) => variant.price === undefined);
  if (!isRepeat) comparison.said.unpricedStatus = null;
  const status = comparison.take("status", { file: product.status, shop, isRepeat });
  if (status === "active" && shop) comparison.warn(`This goes on sale. Its status was ${shop}.`);
  if (status && status !== "active") {
    comparison.warn(`Shoppers will not see this product: its status is ${status}.`);
  }
  return status;
}

function mergeChart(
  comparison: Comparison,
  field: string,
  text: string | undefined,
  stored: string | null | undefined,
): SizeChart | undefined {
  if (!text) return undefined;
  const shop = stored === undefined ? undefined : formatStoredChart(stored);
  const chart = text === shop ? undefined : parseChart(text);
  if (!chart && text !== shop) {
    comparison.warn('Measurements are used only in the form "Chest: S=38; M=40", one to a line.');
    return undefined;
  }
  const file = chart ? formatChart(chart) : text;
  return comparison.take(field, { file, cell: text, shop }) === undefined ? undefined : chart;
}

export function formatSections(ids: number[], sections: MergeRules["sections"]): string {
  const names = sections.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  return names.join("; ");
}

function mergeSections({ product, stored, comparison, rules }: Merge): number[] | undefined {
  const { sections: text } = product;
  if (!text) return !stored && rules.newArrivals.has(product) ? [NEW_ARRIVAL_SECTION] : undefined;
  const shop = stored && formatSections(stored.sectionIds, rules.sections);
  const idOf = (name: string): number | [] => {
    const section = rules.sections.find((one) => nameKey(one.name) === nameKey(name));
    if (!section) comparison.warn(`The shop has no section ${quoted(name)}, so it is not used.`);
    return section?.id ?? [];
  };
  const ids = stored && text === shop ? stored.sectionIds : text.split(/\s*[;\n]\s*/).flatMap(idOf);
  const file = formatSections(ids, rules.sections) || undefined;
  return comparison.take("sections", { file, cell: text, shop }) === undefined ? undefined : ids;
}
