import type { Command } from "commander";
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
}
