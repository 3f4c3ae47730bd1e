import type { AdminOrder, AdminParcel } from "@poshak/admin-contracts/orders";
import type { ApiSettings } from "../kernel/settings";
import type { WebhookReading, WebhookRequest } from "./service";

/** A parcel with its own number, lines and amount, and its order's address on one line. */
export type AddressedParcel = AdminOrder & AdminParcel & { fullAddress: string; storeName: string };

/** All that the rest of the code knows about a courier. */
export interface CourierDescriptor {
  /** In the sheet's address and file name, and after `--courier`. */
  id: string;
  name: string;
  /** Its upload sheet, by heading. */
  columns: Record<string, (parcel: AddressedParcel) => string | number>;
  phoneColumn: string;
  /** The courier's own rules; each is false when it is met. */
  faults(parcel: AddressedParcel): (string | false)[];
  /** What its row lacks and staff can still give the courier, if anything. */
  gap?(parcel: AddressedParcel): string | false;
  readWebhook(settings: ApiSettings, request: WebhookRequest): WebhookReading;
}
