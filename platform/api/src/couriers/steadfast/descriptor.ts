import { toTaka } from "poshak/shared/contracts/money";
import type { CourierDescriptor } from "../descriptor";

export const steadfast: CourierDescriptor = {
  id: "steadfast",
  name: "Steadfast",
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
  readWebhook: () => ({ status: 401, headers: {}, news: null }),
};
