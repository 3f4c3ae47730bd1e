import { RATE_PER_PERCENT } from "@poshak/admin-contracts/vat";
import {
  VAT_SETTINGS,
  type VatSettings,
  vatSettingsSchema,
} from "@poshak/admin-contracts/vat-settings";
import type { Subject } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { readSetting } from "./read-settings";
import { saveSettings } from "./save-settings";

async function readVat(db: Database): Promise<VatSettings> {
  return (await readSetting(db, "vat")) ?? { bin: "", percent: null };
}

/** What an order that is placed now keeps for good, so that its invoice outlives a new rate. */
export async function vatTerms(
  db: Database,
): Promise<{ bin: string | null; vatRate: number | null }> {
  const { bin, percent } = await readVat(db);
  return { bin: bin || null, vatRate: percent && Math.round(percent * RATE_PER_PERCENT) };
}

export const vatRoutes: Subject = (app, { db }) => {
  const config = { ownerOnly: true };
  const response = { 200: vatSettingsSchema };

  app.get(
    VAT_SETTINGS,
    { config, schema: { summary: "The BIN, and the rate of VAT in the shop's prices", response } },
    () => readVat(db),
  );

  app.put(
    VAT_SETTINGS,
    {
      config,
      schema: {
        summary: "Set the BIN and the rate of VAT for orders placed from now on",
        body: vatSettingsSchema,
        response,
      },
    },
    async ({ body }) => {
      await saveSettings(db, { vat: body });
      return body;
    },
  );
};
