import { COURIER_IDS } from "@poshak/api/couriers/couriers";
import { type Command, Option } from "commander";
import { printExport } from "../catalogue/print-export";
import { addLedgerExport } from "./export-ledger";

export function addExportCommands(program: Command): void {
  const kinds = program.command("export").description("print the shop's data as CSV");

  kinds
    .command("products")
    .description("every product, as a sheet that can be imported")
    .action(async () => {
      const { exportProducts } = await import("@poshak/api/import/export-products");
      await printExport((shop) => exportProducts(shop, { withCosts: true }));
    });

  const courierHelp = "the parcels to ship, as this courier's upload sheet";
  kinds
    .command("orders")
    .description("every order, with its amounts in taka")
    .addOption(new Option("--courier <name>", courierHelp).choices(COURIER_IDS))
    .action(async ({ courier }: { courier?: string }) => {
      const { exportOrders } = await import("@poshak/api/order-desk/exports/export-orders");
      await (courier ? printCourierSheet(courier) : printExport(exportOrders));
    });

  addLedgerExport(kinds);
}

async function printCourierSheet(courier: string): Promise<void> {
  const { issueCourierSheet, sheetAsCsv } = await import(
    "@poshak/api/order-desk/exports/courier-sheet"
  );
  await printExport(async function* ({ db }) {
    const sheet = await issueCourierSheet(db, courier);
    for (const { number, reason } of sheet.refused) console.error(`Left out ${number}: ${reason}`);
    for (const { number, reason } of sheet.incomplete) console.error(`Check ${number}: ${reason}`);
    yield sheetAsCsv(sheet);
  });
}
