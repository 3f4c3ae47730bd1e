import type { Database } from "../../kernel/tables";
import type { NewsHeard } from "../tracking/facts";
import { carrierNamed } from "./carrier";
import { knownFees } from "./known-fees";
import { addLine } from "./load-statement";

/** News that names a payout is one line of it. One that comes after the acceptance opens it again. */
export async function hearPayout(trx: Database, heard: NewsHeard): Promise<void> {
  const { courier, news, parcel, at } = heard;
  if (!news.payout?.trim()) return;
  const { consignment, reference, collected } = news;
  const [known = null] = (await knownFees(trx, parcel ? [parcel.id] : [])).values();
  const line = { consignment, reference, collected, parcelId: parcel?.id ?? null };
  const fees = { deliveryFee: news.deliveryFee ?? known, cashFee: null };
  const payout = { reference: news.payout, paidAt: news.at ?? at };
  await addLine(trx, carrierNamed(courier), payout, { ...line, ...fees });
}
