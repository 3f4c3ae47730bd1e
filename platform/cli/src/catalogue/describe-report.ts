import {
  FORMAT_NAMES,
  fieldLabel,
  formatValue,
  groupWarnings,
  type ImportChange,
  type ImportKept,
  type ImportReport,
} from "@poshak/admin-contracts/import";

/** An import's report for a person to read, with the totals last. */
export function describeReport(report: ImportReport, dryRun = false): string {
  const { format, products, variants, stock, created, updated } = report;
  const changes = report.changes.map((change) => {
    const { field, from, to, replacesEdit } = change;
    const note = replacesEdit ? " (the shop had changed it)" : "";
    return `${place(change)} from ${formatValue(field, from)} to ${formatValue(field, to)}${note}`;
  });
  const kept = report.kept.map((one) => {
    const { field, shop, file } = one;
    return `${place(one)} stays ${formatValue(field, shop)}; the file has ${formatValue(field, file)}`;
  });
  return [
    ...groupWarnings(report.warnings).map(({ rows, message }) => `${rows}: ${message}`),
    ...listed(dryRun ? "Would change:" : "Changed:", changes),
    ...listed("Kept as the shop has it (--overwrite lets the file win):", kept),
    `${FORMAT_NAMES[format]}: ${counted(products, "product")} (${created} new, ${updated} already in the shop), ` +
      `${counted(variants, "variant")}, ${stock} in stock.`,
    dryRun ? "This was a dry run: nothing was changed." : "Imported.",
  ].join("\n");
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function place({ row, product, variant, field }: ImportChange | ImportKept): string {
  return `Row ${row}: ${product}${variant && ` (${variant})`}: ${fieldLabel(field)}`;
}

/** A file's text must not break a line or steer the terminal. */
function listed(heading: string, lines: string[]): string[] {
  return lines.length > 0
    ? [heading, ...lines.map((line) => `  ${line.replace(/\p{Cc}+/gu, " ")}`)]
    : [];
}
