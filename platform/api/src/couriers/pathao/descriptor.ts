import { toTaka } from "poshak/shared/contracts/money";
import { key, webAddress } from "../../kernel/setting-shapes";
import { describeLines } from "../../orders/order-lines";
import { apiKey, webhookSecret } from "../account/key-shapes";
import type { CourierDescriptor } from "../descriptor";
import { areas } from "./areas";
import { book, faultsOf, LIGHTEST_PARCEL_KG } from "./book";
import { askAbout, readWebhook } from "./news";
import { disowns, signIn } from "./sign-in";

const settings = {
  PATHAO_CLIENT_ID: apiKey,
  PATHAO_CLIENT_SECRET: apiKey,
  PATHAO_STORE_ID: key(/^\d{1,12}$/, "be the number of a store"),
  PATHAO_WEBHOOK_SECRET: webhookSecret,
  PATHAO_INTEGRATION_SECRET: apiKey,
  PATHAO_URL: webAddress("https://api-hermes.pathao.com"),
};

declare module "../descriptor" {
  interface CourierSettings extends Readonly<typeof settings> {}
}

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
  faults: ({ name, fullAddress }) => faultsOf(name, fullAddress),
  // Pathao's API infers a missing zone from the address, whereas a guessed one could misroute it.
  gap: ({ thana }) => !thana && "It has no thana, so its zone is blank.",
  settings,
  needs: ["PATHAO_CLIENT_ID", "PATHAO_CLIENT_SECRET", "PATHAO_STORE_ID"],
  webhookSecret: "PATHAO_WEBHOOK_SECRET",
  account({
    PATHAO_CLIENT_ID: id,
    PATHAO_CLIENT_SECRET: secret,
    PATHAO_STORE_ID: store,
    PATHAO_URL,
  }) {
    if (!id || !secret || !store) return undefined;
    return {
      url: `${PATHAO_URL.replace(/\/+$/, "")}/aladdin/api/v1`,
      secrets: [secret],
      signIn: (send) => signIn(send, id, secret),
      headers: (token) => ({ ...(token && { authorization: `Bearer ${token}` }) }),
      disowns,
      service: (send, stop) => ({
        book: (parcel) => book(send, stop, Number(store), parcel),
        askAbout: (consignment) => askAbout(send, consignment),
        areas: (city) => areas(send, city),
      }),
    };
  },
  readWebhook,
};
