import { OPENING_STEPS, type Opening } from "@poshak/admin-contracts/opening";
import type { ApiContext } from "../../kernel/context";
import { DAY_MS } from "../lifetimes";
import { readNotes, saveNote } from "../notes";
import { isTrading } from "./own-orders";
import { WHATS_MISSING } from "./whats-missing";

/** The first call that finds every step done notes it, so that selling out reopens nothing. */
export async function readOpening(shop: ApiContext): Promise<Opening> {
  const notes = await readNotes(shop.db);
  const missing = {} as Opening["missing"];
  for (const step of OPENING_STEPS) missing[step] = await WHATS_MISSING[step](shop, notes);
  const isDone = Object.values(missing).every((lack) => lack === null);

  const readyAt = notes["ready-to-open"]?.at;
  if (readyAt !== undefined) {
    return { missing, stage: isDone && shop.now() < readyAt + DAY_MS ? "ready" : "open" };
  }
  if (await isTrading(shop)) return { missing, stage: "open" };
  if (isDone) await saveNote(shop.db, "ready-to-open", shop.now());
  return { missing, stage: isDone ? "ready" : "preparing" };
}
