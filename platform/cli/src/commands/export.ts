import { type Command, Option } from "commander";
import { COURIER_SHEETS, type CourierSheet } from "poshak/shared/contracts/order-states";
import { printExport } from "../catalogue/print-export";

export function addExportCommands(program: Command): void {
  const kinds = program.command("export").description("print the shop's data as CSV");

  kinds
    .command("products")
    .description("every product, as a sheet that can be imported")
    .action(async () => {
      const { exportProducts } = await import("@poshak/api/import/export-products");
      await printExport(exportProducts);
    });

  const courierHelp = "the confirmed orders, as this courier's upload sheet";
  kinds
    .command("orders")
    .description("every order, with its amounts in taka")
    .addOption(new Option("--courier <name>", courierHelp).choices(COURIER_SHEETS))
    .action(async ({ courier }: { courier?: CourierSheet }) => {
      const { exportOrders } = await import("@poshak/api/orders/exports/export-orders");
      await (courier ? printCourierSheet(courier) : printExport(exportOrders));
    });
}

async function printCourierSheet(courier: CourierSheet): Promise<void> {
  const { buildCourierSheet, sheetAsCsv } = await import(
    "@poshak/api/orders/exports/courier-sheet"
  );
  await printExport(async function* ({ db }) {
    const sheet = await buildCourierSheet(db, courier);
    for (const { number, reason } of sheet.refused) console.error(`Left out ${number}: ${reason}`);
    yield sheetAsCsv(sheet);
  });
}
