import type { Labels } from "@poshak/admin-contracts/packing";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { batchIn, fetchLabels } from "../../packing/calls";

export const loader: AdminLoader<{ batch: Labels | null }> = adminLoader(async ({ query }) => {
  const parcels = batchIn(query);
  return { batch: parcels ? await fetchLabels(parcels) : null };
});
