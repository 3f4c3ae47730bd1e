import { DEFAULT_LOOK, type Look, lookDocument } from "@poshak/admin-contracts/look";
import type { Edition, Publisher } from "../../documents/editions";
import { readDocument } from "../../documents/read-documents";
import { changeAtOnce } from "../../documents/save-document";
import type { Database } from "../../kernel/tables";
import { readSetting } from "../read-settings";

/** Until a look is first saved, the logo is the one that an earlier release kept among the settings. */
export async function readLook(db: Database, edition: Edition): Promise<Look> {
  const saved = await readDocument(db, lookDocument, edition);
  return saved ?? { ...DEFAULT_LOOK, logo: await readSetting(db, "logo") };
}

/** For the settings call, which has no draft. The same logo again leaves a drafted one alone. */
export async function publishLogo(db: Database, logo: string, by: Publisher): Promise<void> {
  if (logo === (await readLook(db, "published")).logo) return;
  await changeAtOnce(db, lookDocument, by, (look) => ({ ...(look ?? DEFAULT_LOOK), logo }));
}
