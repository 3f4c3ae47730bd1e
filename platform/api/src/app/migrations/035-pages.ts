import { createHash } from "node:crypto";
import type { UntypedDatabase } from "@poshak/storage/migrate";

const LABELS = {
  "terms-and-conditions": "Terms & Conditions",
  "privacy-policy": "Privacy Policy",
  "return-refund": "Return & Refund Policy",
};

/** The owner's policies join the draft and every version, so that no restore takes them away. */
export async function up(db: UntypedDatabase): Promise<void> {
  const entries = await storePolicies(db);
  for (const { number, contents } of await db.selectFrom("editions").selectAll().execute()) {
    await db
      .updateTable("editions")
      .set({ contents: JSON.stringify({ ...JSON.parse(String(contents)), ...entries }) })
      .where("number", "=", number)
      .execute();
  }
}

async function storePolicies(db: UntypedDatabase): Promise<Record<string, object>> {
  const rows = await db.selectFrom("policy_texts").select(["policy", "locale", "text"]).execute();
  const entries: Record<string, object> = {};
  for (const [policy, label] of Object.entries(LABELS)) {
    const own = rows.filter((row) => row.policy === policy);
    if (own.length === 0) continue;
    const text = {
      en: [],
      bn: [],
      ...Object.fromEntries(own.map((row) => [row.locale, row.text])),
    };
    const json = JSON.stringify({ description: { en: "", bn: "" }, text });
    const revision = createHash("sha256").update(json).digest("base64url");
    await db
      .insertInto("document_texts")
      .values({ revision, json })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    entries[`standard-pages/${policy}`] = { revision, label };
  }
  return entries;
}
