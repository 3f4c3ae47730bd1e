import type { Database } from "../../kernel/tables";
import { NOTHING_KNOWN } from "./what-is-told";

const RESTORED = "The shop was restored from a backup, and may have booked this after making it.";

/** A booking that waited in the backup is asked about, or put before staff, like a lost reply. */
export async function doubtQueuedBookings(db: Database, now: number): Promise<void> {
  await db
    .updateTable("bookings")
    .set({ state: "unsure", sentAt: now, problem: RESTORED, code: "restored", ...NOTHING_KNOWN })
    .where("state", "=", "queued")
    .execute();
}
