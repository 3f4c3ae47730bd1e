import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { toTaka } from "poshak/shared/contracts/money";
import type { CourierSheet } from "poshak/shared/contracts/order-states";
import { describeLines } from "../order-lines";

/** An order as a courier needs it: on one line, with the area and district in the address. */
export type Parcel = AdminOrder & { fullAddress: string; shopName: string; isExchange: boolean };

export interface CourierLayout {
  columns: Record<string, (parcel: Parcel) => string | number>;
  phoneColumn: string;
  /** The courier's own rules; each is false when it is met. */
  faults(parcel: Parcel): (string | false)[];
}

const LIGHTEST_PARCEL_KG = 0.5;

export const COURIER_LAYOUTS: Record<CourierSheet, CourierLayout> = {
  steadfast: {
    columns: {
      Invoice: (parcel) => parcel.number,
      Name: (parcel) => parcel.name,
      Address: (parcel) => parcel.fullAddress,
      Phone: (parcel) => parcel.phone,
      Amount: (parcel) => toTaka(parcel.toCollect),
      Note: (parcel) => parcel.note,
    },
    phoneColumn: "Phone",
    faults: ({ fullAddress }) => [
      fullAddress.length > 250 && "The address is longer than 250 characters.",
    ],
  },
  pathao: {
    columns: {
      ItemType: () => "parcel",
      StoreName: (parcel) => parcel.shopName,
      MerchantOrderId: (parcel) => parcel.number,
      "RecipientName(*)": (parcel) => parcel.name,
      "RecipientPhone(*)": (parcel) => parcel.phone,
      "RecipientAddress(*)": (parcel) => parcel.fullAddress,
      "RecipientCity(*)": (parcel) =>
        parcel.city === "Chattogram" ? "Chittagong" : (parcel.city ?? ""),
      "RecipientZone(*)": (parcel) => parcel.thana,
      RecipientArea: () => "",
      "AmountToCollect(*)": (parcel) => toTaka(parcel.toCollect),
      ItemQuantity: () => 1,
      ItemWeight: () => LIGHTEST_PARCEL_KG,
      ItemDesc: (parcel) => describeLines(parcel.lines),
      SpecialInstruction: (parcel) => parcel.note,
    },
    phoneColumn: "RecipientPhone(*)",
    faults: ({ name, fullAddress, thana }) => [
      name.length < 3 && "The name is shorter than 3 characters.",
      fullAddress.length < 10 && "The address is shorter than 10 characters.",
      fullAddress.length > 220 && "The address is longer than 220 characters.",
      !thana && "It has no thana, which Pathao needs as the zone.",
    ],
  },
};
