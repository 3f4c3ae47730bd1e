import type { Database } from "../../kernel/tables";
import { SMS } from "./sms";

const RESTORED = "It was waiting when a backup was made, and the shop was restored from that.";

/** The shop may have sent them after its backup was made, and no gateway drops a second copy. */
export async function doubtWaitingTexts(db: Database): Promise<void> {
  await db
    .updateTable("errands")
    .set({ state: "unknown", dueAt: null, error: RESTORED, code: null })
    .where((eb) => eb.and({ kind: SMS, state: "waiting" }))
    .execute();
}
