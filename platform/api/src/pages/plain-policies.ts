import { memberOf } from "@poshak/admin-contracts/documents";
import { NO_WRITING, standardPages, type Writing } from "@poshak/admin-contracts/pages";
import { fillPromises } from "poshak/internal/text/fill-promises";
import { LOCALES } from "poshak/shared/contracts/locale";
import { type OwnPolicy, POLICIES, type PolicyKey } from "poshak/shared/contracts/policy";
import { promisesOf } from "poshak/shared/contracts/promises";
import { standardPolicies } from "poshak/shared/text/standard-policies";
import { editDocuments, type Publisher } from "../documents/editions";
import { readDocument } from "../documents/read-documents";
import { changeAtOnce } from "../documents/save-document";
import type { Database } from "../kernel/tables";
import { readSetting } from "../shop/read-settings";
import { toPlainText } from "./to-plain-text";

/** A policy that states a promise is as new as the promises are. */
export async function readPlainPolicy(db: Database, key: PolicyKey): Promise<OwnPolicy> {
  const own = await db
    .selectFrom("policyTexts")
    .select(["text", "updatedAt"])
    .where(({ and }) => and(key))
    .executeTakeFirst();
  if (!own) return null;
  const promises = await readSetting(db, "promises");
  const text = fillPromises(own.text, promisesOf({ promises }), key.locale);
  const since = text === own.text ? 0 : (promises?.since ?? 0);
  return { text, updatedAt: Math.max(own.updatedAt, since) };
}

/**
 * What the plain call gives. Its readers fall back on a standard text of their own, which knows
 * nothing of the promises, so they are given the standard text wherever the promises reword it.
 */
export async function servePlainPolicy(db: Database, key: PolicyKey): Promise<OwnPolicy> {
  const { policy, locale } = key;
  const own = await Promise.all(LOCALES.map((one) => readPlainPolicy(db, { policy, locale: one })));
  const promises = await readSetting(db, "promises");
  if (!promises || own.some(Boolean)) return own[LOCALES.indexOf(locale)] ?? null;
  const text = (await standardPolicies(promises, locale))[policy];
  const isReworded = text !== (await standardPolicies(promisesOf({}), locale))[policy];
  return isReworded ? { text: text.trim(), updatedAt: promises.since } : null;
}

/** Takes effect at once. Sending back what was read changes nothing, and so keeps the formatting. */
export function savePlainPolicy(
  db: Database,
  key: PolicyKey,
  text: string,
  publisher: Publisher,
): Promise<void> {
  function change(writing: Writing | null): Writing | null {
    const old = writing ?? NO_WRITING;
    const texts = { ...old.text, [key.locale]: text || [] };
    return LOCALES.some((locale) => texts[locale].length > 0) ? { ...old, text: texts } : null;
  }
  return editDocuments(db, async ({ trx }) => {
    const read = await (text ? servePlainPolicy : readPlainPolicy)(trx, key);
    if (text === (read?.text ?? "")) return;
    await changeAtOnce(trx, memberOf(standardPages, key.policy), publisher, change);
    await copyPublishedPolicies(trx, publisher);
  });
}

/** A policy's date moves only if its words have changed. */
export async function copyPublishedPolicies(trx: Database, { at }: { at: number }): Promise<void> {
  for (const policy of POLICIES) {
    const writing = await readDocument(trx, memberOf(standardPages, policy), "published");
    for (const locale of LOCALES) {
      const text = writing?.text[locale] ?? "";
      const plain = typeof text === "string" ? text : toPlainText(text).trim();
      await storeCopy(trx, { policy, locale }, { text: plain, updatedAt: at });
    }
  }
}

async function storeCopy(
  trx: Database,
  key: PolicyKey,
  copy: NonNullable<OwnPolicy>,
): Promise<void> {
  if (copy.text === "") {
    await trx
      .deleteFrom("policyTexts")
      .where(({ and }) => and(key))
      .execute();
    return;
  }
  await trx
    .insertInto("policyTexts")
    .values({ ...key, ...copy })
    .onConflict((conflict) =>
      conflict
        .columns(["policy", "locale"])
        .doUpdateSet(copy)
        .where("policyTexts.text", "!=", copy.text),
    )
    .execute();
}
