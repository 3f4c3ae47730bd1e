import { DEFAULT_STOCK, importOptionsSchema } from "@poshak/admin-contracts/import";
import { PRODUCT_LIMITS } from "@poshak/admin-contracts/product-draft";
import { type Command, InvalidArgumentError } from "commander";
import type { ImportFlags } from "../catalogue/import-file";

export function addImportCommands(program: Command): void {
  program
    .command("import")
    .description("add or update products from a Shopify, WooCommerce or plain file (CSV or .xlsx)")
    .argument("<file>")
    .option("--menu <name>", "the menu for all products, unless the file has a Menu column", menu)
    .option("--images <dir>", "a folder with the pictures that the file names")
    .option("--download-images", "copy linked pictures into the shop")
    .option("--default-stock <n>", "the stock of a new size without a figure", stock, DEFAULT_STOCK)
    .option("--overwrite", "let the file win over edits and sales made since its last import")
    .option("--dry-run", "list what would change, and change nothing")
    .option("--json", "print the result as JSON")
    .action(async (file: string, flags: ImportFlags) => {
      const { importFile } = await import("../catalogue/import-file");
      await importFile(file, flags);
    });
}

function menu(typed: string): string | undefined {
  const checked = importOptionsSchema.shape.menu.safeParse(typed);
  if (!checked.success) throw new InvalidArgumentError("Give a menu's name, such as KIDS.");
  return checked.data;
}

function stock(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= PRODUCT_LIMITS.stock) return Number(typed);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${PRODUCT_LIMITS.stock}.`);
}
