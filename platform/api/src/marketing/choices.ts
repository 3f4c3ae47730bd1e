import type { OwnersChoices } from "@poshak/admin-contracts/adverts";
import type { Shop } from "poshak/shared/contracts/shop";
import type { ApiSettings } from "../kernel/settings";
import type { Database } from "../kernel/tables";
import { readStoredSettings } from "../shop/read-settings";
import { metaAccount } from "./meta/post-event";

export async function readChoices(db: Database): Promise<OwnersChoices> {
  const { advertsNeedYes = false, purchaseCountsWhen = "placed" } = await readStoredSettings(db);
  return { advertsNeedYes, purchaseCountsWhen };
}

/** For every page, so it is left out while there is nothing to say. */
export function showChoices(
  stored: Partial<OwnersChoices>,
  settings: ApiSettings,
): Shop["adverts"] {
  const needsYes = stored.advertsNeedYes ?? false;
  const serverSends = metaAccount(settings) !== undefined;
  return needsYes || serverSends ? { needsYes, serverSends } : undefined;
}
