import type { PickList } from "@poshak/admin-contracts/packing";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { batchIn, fetchPickList } from "../../packing/calls";

type Data = { picking: { batch: string; list: PickList } | null };

export const loader: AdminLoader<Data> = adminLoader(async ({ query }) => {
  const batch = batchIn(query);
  return { picking: batch ? { batch, list: await fetchPickList(batch) } : null };
});
