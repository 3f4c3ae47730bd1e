import { toTaka } from "poshak/shared/contracts/money";
import { webAddress } from "../../kernel/setting-shapes";
import { apiKey, webhookSecret } from "../account/key-shapes";
import type { CourierDescriptor } from "../descriptor";
import { book } from "./book";
import { askAbout, findByReference, readWebhook } from "./news";
import { listPayouts, readPayout } from "./payouts";
import { proveKeys } from "./prove-keys";
import { score } from "./score";
import { statusOf } from "./status-of";

const settings = {
  STEADFAST_API_KEY: apiKey,
  STEADFAST_SECRET_KEY: apiKey,
  STEADFAST_WEBHOOK_TOKEN: webhookSecret,
  STEADFAST_URL: webAddress("https://portal.packzy.com/api/v1"),
};

declare module "../descriptor" {
  interface CourierSettings extends Readonly<typeof settings> {}
}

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
  settings,
  needs: ["STEADFAST_API_KEY", "STEADFAST_SECRET_KEY"],
  webhookSecret: "STEADFAST_WEBHOOK_TOKEN",
  account({ STEADFAST_API_KEY: key, STEADFAST_SECRET_KEY: secretKey, STEADFAST_URL: url }) {
    if (!key || !secretKey) return undefined;
    return {
      url,
      secrets: [key, secretKey],
      signIn: proveKeys,
      headers: () => ({ "api-key": key, "secret-key": secretKey }),
      disowns: (reply) => statusOf(reply) === 401,
      service: (send, stop) => ({
        book: (parcel) => book(send, stop, parcel),
        findByReference: (reference) => findByReference(send, reference),
        askAbout: (consignment) => askAbout(send, consignment),
        listPayouts: (page) => listPayouts(send, page),
        readPayout: (reference) => readPayout(send, reference),
        score: (phone) => score(send, phone),
      }),
    };
  },
  scoresPerDay: (parcels) => 10 + 4 * parcels,
  readWebhook,
};
