import { PRODUCT_LIMITS } from "@poshak/admin-contracts/product-draft";
import { type Taka, toPoisha, toTaka } from "poshak/shared/contracts/money";
import { hasDecimalComma, parseNumber } from "./parse-number";
import type { Column, Row, Sheet } from "./sheet";

const SOLD_OUT = /^(?:out of stock|stock ?out|sold ?out|nil|no|নেই|নাই|শেষ)$/i;
const UNCOUNTED = /^(?:in stock|available|yes|unlimited|আছে)$/i;

/** Reads a sheet's prices and counts. A cell that is blank, or is rejected, gives undefined. */
export class Figures {
  readonly #usesDecimalComma: boolean;

  constructor(
    private readonly sheet: Sheet,
    ...priceColumns: Column[]
  ) {
    this.#usesDecimalComma = sheet.rows.some((row) =>
      priceColumns.some((column) => hasDecimalComma(sheet.text(row, column))),
    );
  }

  /** In taka. */
  price(row: Row, column: Column): Taka | undefined {
    const price = this.#number(row, column, "is not a price in taka, such as 1280");
    if (price === undefined) return undefined;
    if (price < 0) return this.#reject(row, column, "is below zero");
    if (price > PRODUCT_LIMITS.price) return this.#tooHigh(row, column, PRODUCT_LIMITS.price);
    return toTaka(toPoisha(price));
  }

  /** Null for a blank cell, and undefined if the sheet has no such column. */
  optionalPrice(row: Row, column: Column): Taka | null | undefined {
    return this.sheet.has(column) ? (this.price(row, column) ?? null) : undefined;
  }

  stock(row: Row, column: Column): number | undefined {
    const text = this.sheet.text(row, column);
    if (SOLD_OUT.test(text)) return 0;
    if (UNCOUNTED.test(text)) return undefined;
    const stock = this.#number(row, column, "is not a count, such as 12");
    if (stock === undefined) return undefined;
    if (!Number.isInteger(stock)) return this.#reject(row, column, "is not a whole number");
    if (stock > PRODUCT_LIMITS.stock) return this.#tooHigh(row, column, PRODUCT_LIMITS.stock);
    if (stock < 0) this.sheet.findings.warn(row.number, "Stock below zero counts as 0.");
    return Math.max(stock, 0);
  }

  #number(row: Row, column: Column, unreadable: string): number | undefined {
    const number = parseNumber(this.sheet.text(row, column), this.#usesDecimalComma);
    if (number === "unreadable") return this.#reject(row, column, unreadable);
    if (number === "ambiguous") {
      const cause = "is ambiguous: the dot may mark thousands or decimals. Write 1280 or 1.28";
      return this.#reject(row, column, cause);
    }
    return number === "blank" ? undefined : number;
  }

  #tooHigh(row: Row, column: Column, limit: number): undefined {
    return this.#reject(row, column, `is above the limit of ${limit.toLocaleString("en")}`);
  }

  #reject(row: Row, column: Column, cause: string): undefined {
    this.sheet.findings.reject(row.number, `${this.sheet.cite(row, column)} ${cause}.`);
    return undefined;
  }
}
