import { stat } from "node:fs/promises";
import type { Database } from "@poshak/api/kernel/tables";
import { doubtWaitingTexts } from "@poshak/api/notices/sms/after-restore";
import { doubtQueuedBookings } from "@poshak/api/order-desk/booking/after-restore";
import { saveNote } from "@poshak/api/upkeep/notes";
import type { Store, Totals } from "@poshak/storage/backup/store";
import { appliedMigrations } from "@poshak/storage/migrate";
import type { Command } from "commander";
import { withStore } from "../open-shop";

export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .description("save the database, photos and releases in one file; the shop can stay open")
    .argument("<file>")
    .action(async (file: string) => {
      const { backUp } = await import("@poshak/storage/backup/back-up");
      await withStore(async (store) => {
        console.log(`Saved ${describe(await backUp(store, file))} in ${file}`);
        await noteBackup(store, file);
      });
    });

  program
    .command("restore")
    .description("load a backup, on SQLite or PostgreSQL; the shop must be stopped")
    .argument("<file>")
    .option("--force", "replace the shop that is here")
    .action(async (file: string, { force }: { force?: boolean }) => {
      const { restore } = await import("@poshak/storage/backup/restore");
      await withStore(async (store) => {
        const totals = await restore(store, file, { overwrite: force });
        await doubtWaitingTexts(store.db as unknown as Database);
        await doubtQueuedBookings(store.db as unknown as Database, Date.now());
        console.log(`Restored ${describe(totals)} from ${file}`);
        // A backup cannot hold the note of itself.
        await noteBackup(store, file);
      });
    });
}

/** A backup leaves the data at its version, which may be from before there were notes. */
async function noteBackup({ db, migrations }: Store, file: string): Promise<void> {
  const applied = await appliedMigrations(db, migrations);
  if (!applied.some(({ name }) => name === "api-031-upkeep")) return;
  const { mtimeMs } = await stat(file);
  await saveNote(db as unknown as Database, "backup", Math.round(mtimeMs));
}

function describe({ rows, files }: Totals): string {
  return `${rows} rows and ${files} files`;
}
