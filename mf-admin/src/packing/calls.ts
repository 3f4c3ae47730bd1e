import {
  batchSchema,
  LABELS,
  type Label,
  type Labels,
  labelsSchema,
  PICK_LIST,
  type PickList,
  pickListSchema,
  SCAN,
  type Scanned,
  scanSchema,
} from "@poshak/admin-contracts/packing";
import { adminCall } from "../kit/admin-call";

/** The parcels that a page's address names, unless they are too many or no parcel numbers. */
export function batchIn(query: URLSearchParams): string | undefined {
  return batchSchema.safeParse({ parcels: query.get("parcels") }).data?.parcels;
}

export function fetchPickList(parcels: string): Promise<PickList> {
  return adminCall({ path: PICK_LIST, query: { parcels } }, pickListSchema);
}

export function fetchLabels(parcels: string): Promise<Labels> {
  return adminCall({ path: LABELS, query: { parcels } }, labelsSchema);
}

export async function recordPrinted(printed: Label[]): Promise<void> {
  const labels = printed.map(({ number, stamp }) => ({ number, stamp }));
  await adminCall({ method: "PUT", path: LABELS, body: { labels } });
}

export function lookUp(code: string): Promise<Scanned[]> {
  return adminCall({ path: SCAN, query: { code } }, scanSchema);
}
