/** Anything with a parcel's number, such as `1001` or `1001-X1`. */
type Parcels = readonly { number: string }[];

export const SCAN_PATH = "/admin/scan";
export const BACK_TO_DISPATCH = { to: "/admin/dispatch", label: "Dispatch" };

const batch = (parcels: Parcels): string => `parcels=${parcels.map((one) => one.number).join(",")}`;

export function pickListAddress(parcels: Parcels): string {
  return `/admin/orders/pick-list?${batch(parcels)}`;
}

/** The page opens the print dialog by itself, so that a batch's labels take one tap. */
export function labelsAddress(parcels: Parcels): string {
  return `/admin/orders/labels?${batch(parcels)}&print`;
}
