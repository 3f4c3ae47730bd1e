import type { ImportStep } from "@poshak/admin-contracts/import-jobs";
import { sql } from "kysely";
import type { ShopData } from "../../kernel/context";
import { notFound } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";

const STEP_EVERY_MS = 300;

interface Recorder {
  onStep?(step: ImportStep): Promise<void>;
  withBatch?(trx: Database, saved: number, total: number): Promise<void>;
}

/** Writes how far a job has come into its row, where every instance can read it. */
export function recordProgress({ db, now }: Pick<ShopData, "db" | "now">, id: number): Recorder {
  let last: { name?: string; at: number } = { at: 0 };
  return {
    async onStep(step) {
      if (step.name === last.name && now() - last.at < STEP_EVERY_MS) return;
      last = { name: step.name, at: now() };
      const { numUpdatedRows } = await db
        .updateTable("imports")
        .set({ step: JSON.stringify(step), ...(step.total > 0 && { total: step.total }) })
        .where("id", "=", id)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw notFound("This import");
    },
    async withBatch(trx, done, total) {
      const step: ImportStep = { name: "saving", done, total };
      // An import that had stopped starts from the top again, but what it saved is still there.
      const saved = sql<number>`case when saved > ${done} then saved else ${done} end`;
      const progress = { step: JSON.stringify(step), saved, total };
      await trx.updateTable("imports").set(progress).where("id", "=", id).execute();
    },
  };
}
