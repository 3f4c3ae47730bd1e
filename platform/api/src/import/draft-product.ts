import type { ImportOptions } from "poshak/shared/contracts/import";
import { type Measurement, nameKey } from "poshak/shared/contracts/product-draft";
import type { ProductToSave } from "../products/save-product";
import type { StoredProduct } from "../products/stored-products";
import { type DraftRules, draftColours } from "./draft-colours";
import { type Findings, quoted } from "./findings";
import type { FileProduct } from "./formats/format";
import { menuNamed } from "./formats/words";
import { formatMeasurements, parseMeasurements } from "./measurement-text";

export interface ProductRules extends DraftRules, ImportOptions {
  menus: string[];
  sections: { id: number; name: string }[];
}

/** What to save for one of the file's products. Whatever the file leaves blank stays as it is. */
export function draftProduct(
  product: FileProduct,
  stored: StoredProduct | undefined,
  rules: ProductRules,
): { draft: ProductToSave; stock: number } {
  const { findings } = rules;
  const { colours, stock, lacksPrice } = draftColours(product, stored, rules);
  const chosenMenu = product.menu ?? rules.menu;
  const menu = chosenMenu
    ? menuNamed(chosenMenu, rules.menus)
    : (stored?.menu ?? product.likelyMenu ?? "MEN");
  if (stored && nameKey(menu) !== nameKey(stored.menu)) {
    findings.warn(product.row, `The shop has this under ${stored.menu}; it moves to ${menu}.`);
  }
  if (stored && product.name && nameKey(product.name) !== nameKey(stored.name)) {
    const fate = stored.isDemo ? " It is a demo product, and goes with the demo data." : "";
    findings.warn(product.row, `This updates and renames ${quoted(stored.name)}.${fate}`);
  }
  if (product.status && product.status !== "active" && product.status !== stored?.status) {
    findings.warn(
      product.row,
      `Shoppers will not see this product: its status is ${product.status}.`,
    );
  }
  const draft = {
    id: stored?.id,
    importKey: stored ? undefined : product.importKey,
    sku: product.sku,
    name: product.name || (stored?.name ?? ""),
    nameBn: product.nameBn,
    description: product.description === stored?.description ? undefined : product.description,
    menu,
    category: product.category ?? stored?.category ?? "Other",
    tag: product.tag,
    status: lacksPrice && product.status !== "archived" ? "draft" : product.status,
    measurements: readMeasurements(product, stored, findings),
    sectionIds: readSections(product, stored, rules),
    colours,
  };
  return { draft, stock };
}

export function formatSections(ids: number[], sections: ProductRules["sections"]): string {
  const names = sections.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  return names.join("; ");
}

function readSections(
  { row, sections: text }: FileProduct,
  stored: StoredProduct | undefined,
  { sections, findings }: ProductRules,
): number[] | undefined {
  if (!text || text === formatSections(stored?.sectionIds ?? [], sections)) return undefined;
  return text.split(/\s*[;\n]\s*/).flatMap((name) => {
    const section = sections.find((candidate) => nameKey(candidate.name) === nameKey(name));
    if (!section) findings.warn(row, `The shop has no section ${quoted(name)}, so it is not used.`);
    return section?.id ?? [];
  });
}

function readMeasurements(
  { row, measurements: text }: FileProduct,
  stored: StoredProduct | undefined,
  findings: Findings,
): Measurement[] | undefined {
  if (!text || text === formatMeasurements(JSON.parse(stored?.measurements ?? "[]")))
    return undefined;
  const measurements = parseMeasurements(text);
  if (!measurements) {
    findings.warn(
      row,
      'Measurements are used only in the form "Chest: S=38; M=40", one to a line.',
    );
  }
  return measurements;
}
