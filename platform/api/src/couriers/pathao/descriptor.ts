import { toTaka } from "poshak/shared/contracts/money";
import { describeLines } from "../../orders/order-lines";
import type { CourierDescriptor } from "../descriptor";

const LIGHTEST_PARCEL_KG = 0.5;
/** Five districts were respelt in 2018. Pathao's documented list has the old spelling of the first. */
const OLD_SPELLINGS: Record<string, string> = {
  Chattogram: "Chittagong",
  Cumilla: "Comilla",
  Barishal: "Barisal",
  Jashore: "Jessore",
  Bogura: "Bogra",
};

export const pathao: CourierDescriptor = {
  id: "pathao",
  name: "Pathao",
  columns: {
    ItemType: () => "parcel",
    StoreName: (parcel) => parcel.storeName,
    MerchantOrderId: (parcel) => parcel.number,
    "RecipientName(*)": (parcel) => parcel.name,
    "RecipientPhone(*)": (parcel) => parcel.phone,
    "RecipientAddress(*)": (parcel) => parcel.fullAddress,
    "RecipientCity(*)": ({ city }) => OLD_SPELLINGS[city ?? ""] ?? city ?? "",
    "RecipientZone(*)": (parcel) => parcel.thana,
    RecipientArea: () => "",
    "AmountToCollect(*)": (parcel) => toTaka(parcel.toCollect),
    ItemQuantity: () => 1,
    ItemWeight: () => LIGHTEST_PARCEL_KG,
    ItemDesc: (parcel) => describeLines(parcel.lines),
    SpecialInstruction: (parcel) => parcel.note,
  },
  phoneColumn: "RecipientPhone(*)",
  faults: ({ name, fullAddress }) => [
    name.length < 3 && "The name is shorter than 3 characters.",
    fullAddress.length < 10 && "The address is shorter than 10 characters.",
    fullAddress.length > 220 && "The address is longer than 220 characters.",
  ],
  // Pathao's API infers a missing zone from the address, whereas a guessed one could misroute it.
  gap: ({ thana }) => !thana && "It has no thana, so its zone is blank.",
  readWebhook: () => ({ status: 401, headers: {}, news: null }),
};
