import {
  CAMPAIGN_COSTS_PER_PAGE,
  type CampaignCostInput,
  type CampaignCosts,
} from "@poshak/admin-contracts/campaign-costs";
import { groupName, MAX_TAG_BYTES } from "@poshak/admin-contracts/landings";
import { readPage } from "../../kernel/read-page";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { listCampaigns } from "../../orders/landings";
import { tidy } from "../landings/read-landing";
import type { CampaignCostRow } from "./tables";

/** Latest days first. */
export async function listCosts(db: Database, page: number): Promise<CampaignCosts> {
  const costs = db
    .selectFrom("campaignCosts")
    .selectAll()
    .select(({ exists, selectFrom }) =>
      exists(
        selectFrom("orderLandings")
          .select("orderId")
          .whereRef("orderLandings.campaign", "=", "campaignCosts.campaign"),
      ).as("hasOrders"),
    )
    .orderBy("lastDay", "desc")
    .orderBy("id", "desc");
  const { items, total } = await readPage(costs, page, CAMPAIGN_COSTS_PER_PAGE);
  const { campaigns } = await listCampaigns(db);
  return {
    items: items.map((item) => ({ ...item, hasOrders: Boolean(item.hasOrders) })),
    total,
    suggestions: [...new Set([...campaigns, ...items.flatMap((item) => item.campaign ?? [])])],
  };
}

export async function addCost(trx: Database, input: CampaignCostInput): Promise<number> {
  const insert = trx.insertInto("campaignCosts").values(rowOf(input));
  return (await insert.returning("id").executeTakeFirstOrThrow()).id;
}

export async function correctCost(
  db: Database,
  id: number,
  { version, ...input }: CampaignCostInput,
): Promise<void> {
  const corrected = await db
    .updateTable("campaignCosts")
    .set((eb) => ({ ...rowOf(input), version: eb("version", "+", 1) }))
    .where((eb) => eb.and({ id, ...(version !== undefined && { version }) }))
    .returning("id")
    .executeTakeFirst();
  if (corrected) return;
  const stored = db.selectFrom("campaignCosts").select("id").where("id", "=", id);
  if (!(await stored.executeTakeFirst())) throw notFound("This cost");
  const message = "This cost has been changed since you opened it. Close it, and open it again.";
  throw new Refusal("changed-meanwhile", message);
}

export async function deleteCost(db: Database, id: number): Promise<void> {
  await db.deleteFrom("campaignCosts").where("id", "=", id).execute();
}

/** The name goes through what a link's tag does, so that it meets that campaign's orders. */
function rowOf(input: CampaignCostInput): Omit<CampaignCostRow, "id" | "version"> {
  const { firstDay, lastDay, amount, note = "" } = input;
  const campaign = groupName(tidy(input.campaign ?? "", MAX_TAG_BYTES)) || null;
  return { campaign, firstDay, lastDay: lastDay ?? firstDay, amount, note };
}
