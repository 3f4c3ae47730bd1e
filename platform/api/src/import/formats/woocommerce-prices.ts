import { dhakaTime } from "../../kernel/dhaka-time";
import { possibleDays } from "../file/parse-day";
import type { Column, Row } from "../file/sheet";
import { quoted } from "../findings";
import { type FileVariant, reduced } from "./format";
import { wooColumns as columns, type WooReader } from "./woocommerce-columns";

export function readWooPrices(
  reader: WooReader,
  row: Row,
): Pick<FileVariant, "price" | "earlierPrice"> {
  const { sheet, figures } = reader;
  const price = figures.price(row, columns.price);
  const salePrice = figures.price(row, columns.salePrice);
  if (!sheet.has(columns.salePrice)) return { price, earlierPrice: undefined };
  if (salePrice === undefined) return { price, earlierPrice: null };
  if (isOutsideSale(reader, row)) {
    sheet.findings.warn(
      row.number,
      "Today is outside the sale's dates: the regular price is used.",
    );
    return { price, earlierPrice: null };
  }
  if (sheet.text(row, columns.saleEnds)) {
    sheet.findings.warn(row.number, "The sale price is used, and will not end by itself.");
  }
  return reduced(price, salePrice);
}

/** A spreadsheet may have rewritten the dates. One with two readings will do if both agree. */
function isOutsideSale({ sheet, now }: WooReader, row: Row): boolean {
  const today = dhakaTime(now).slice(0, 10);
  const holds = (column: Column, test: (day: string) => boolean): boolean => {
    const cell = sheet.text(row, column);
    const answers = new Set(possibleDays(cell).map(test));
    if (cell && answers.size !== 1) {
      const cause = "is not clearly one day. Write it as 2026-03-20.";
      sheet.findings.reject(row.number, `the sale's date ${quoted(cell)} ${cause}`);
    }
    return answers.has(true);
  };
  return (
    holds(columns.saleEnds, (day) => day < today) || holds(columns.saleStarts, (day) => day > today)
  );
}
