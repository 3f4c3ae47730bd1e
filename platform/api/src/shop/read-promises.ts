import { type Promises, promisesOf } from "poshak/shared/contracts/promises";
import type { Database } from "../kernel/tables";
import { readSetting } from "./read-settings";

/** The owner's promises, or the standard ones until they have set any. */
export async function readPromises(db: Database): Promise<Promises> {
  return promisesOf({ promises: await readSetting(db, "promises") });
}
