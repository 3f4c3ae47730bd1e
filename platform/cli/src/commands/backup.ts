import type { Totals } from "@poshak/storage/backup/store";
import type { Command } from "commander";
import { withStore } from "../open-shop";

export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .description("save the database, photos and releases in one file; the shop can stay open")
    .argument("<file>")
    .action(async (file: string) => {
      const { backUp } = await import("@poshak/storage/backup/back-up");
      console.log(`Saved ${describe(await withStore((store) => backUp(store, file)))} in ${file}`);
    });

  program
    .command("restore")
    .description("load a backup, on SQLite or PostgreSQL; the shop must be stopped")
    .argument("<file>")
    .option("--force", "replace the shop that is here")
    .action(async (file: string, { force }: { force?: boolean }) => {
      const { restore } = await import("@poshak/storage/backup/restore");
      const totals = await withStore((store) => restore(store, file, { overwrite: force }));
      console.log(`Restored ${describe(totals)} from ${file}`);
    });
}

function describe({ rows, files }: Totals): string {
  return `${rows} rows and ${files} files`;
}
