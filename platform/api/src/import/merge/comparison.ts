import { createHash } from "node:crypto";
import {
  fieldLabel,
  type ImportChange,
  type ImportKept,
  type ImportValue,
} from "@poshak/admin-contracts/import";
import type { Findings } from "../findings";
import type { Facts } from "./memory";

const LONGEST_FACT = 40;

/** What comparing one product has found, and how it decides. */
export interface Outcome {
  product: string;
  /** A new product has nothing to compare with, so nothing is listed for it. */
  isNew: boolean;
  overwrite: boolean;
  changes: ImportChange[];
  kept: ImportKept[];
  findings: Findings;
}

interface Field<Value> {
  /** Undefined where the file is silent. */
  file: Value | undefined;
  /** Undefined where the shop has no such product or size yet. */
  shop: Value | undefined;
  /** What to remember, if that is not the value to store. */
  said?: Value | undefined;
  /** The cell as it stands, if reading it depends on the shop. An export remembers this form. */
  cell?: string | undefined;
  /** The file is known to repeat itself, whatever the memory holds. */
  isRepeat?: boolean;
  /** The two differ only in a way that is no change. */
  isSame?: boolean;
  /** Values with one key are one value. */
  key?(text: string): string;
  show?(text: string): string;
}

/**
 * The three-way comparison, for the fields of one product, colour or size: what the source said
 * `before`, what it says now, and what the shop has.
 */
export class Comparison {
  readonly said: Facts = {};

  constructor(
    private readonly outcome: Outcome,
    private readonly place: { row: number; variant: string },
    readonly before: Facts = {},
  ) {}

  /** The file's value if it is to replace the shop's, and otherwise undefined. */
  take<Value extends ImportValue>(field: string, values: Field<Value>): Value | undefined {
    const { file, shop, said = file, cell, key } = values;
    if (file === undefined || said === undefined) return undefined;
    const fact = factOf(said, key);
    const exported = this.before[atExport(field)];
    const last = field in this.before ? this.before[field] : exported;
    // Two people may hold copies of one export, so a cell that is as exported is never an edit.
    const isUnedited = fact === exported || (cell !== undefined && factOf(cell, key) === exported);
    const isRepeat = values.isRepeat || isUnedited || fact === last;
    const isKept = isRepeat && !this.outcome.overwrite;
    if (!isKept) this.said[field] = fact;

    if (shop === undefined) {
      if (file !== null) this.#listChange(field, null, shown(file, values), false);
      return file;
    }
    if (values.isSame || factOf(file, key) === factOf(shop, key)) return undefined;
    if (isKept) {
      this.#listKept(field, shown(shop, values), shown(file, values), isUnedited);
      return undefined;
    }
    const wasEdited = last !== undefined && last !== factOf(shop, key);
    this.#listChange(field, shown(shop, values), shown(file, values), wasEdited);
    return file;
  }

  warn(message: string): void {
    this.outcome.findings.warn(this.place.row, message);
  }

  #listChange(field: string, from: ImportValue, to: ImportValue, replacesEdit: boolean): void {
    const { product, isNew, changes } = this.outcome;
    if (isNew) return;
    changes.push({ ...this.place, product, field, from, to, replacesEdit });
    if (replacesEdit && field !== "stock") {
      this.warn(`The file replaces a change of ${fieldLabel(field)} that was made in the shop.`);
    }
  }

  #listKept(field: string, shop: ImportValue, file: ImportValue, isUnedited: boolean): void {
    const { product, kept } = this.outcome;
    kept.push({ ...this.place, product, field, shop, file });
    if (field === "stock") return;
    const change = `A change of ${fieldLabel(field)}`;
    this.warn(
      isUnedited
        ? `${change} made since this export is kept. To undo it, export again and edit that.`
        : `${change} made in the shop is kept: the file is as it was.`,
    );
  }
}

/** Where a memory holds what the shop's own export said of a field. */
export function atExport(field: string): string {
  return `${field} at export`;
}

export function factOf(value: ImportValue, key?: (text: string) => string): ImportValue {
  if (typeof value !== "string") return value;
  const text = key ? key(value) : value;
  if (text.length <= LONGEST_FACT) return text;
  return createHash("sha256").update(text).digest("base64url").slice(0, 22);
}

function shown(value: ImportValue, { show }: Pick<Field<ImportValue>, "show">): ImportValue {
  return show && typeof value === "string" ? show(value) : value;
}
