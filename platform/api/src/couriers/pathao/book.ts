import { toTaka } from "poshak/shared/contracts/money";
import * as z from "zod/mini";
import type { ServiceReply } from "../../outbox/errands/call-service";
import type { Send, Stop } from "../descriptor";
import {
  amountField,
  checkParcel,
  complaintSchema,
  idField,
  lengthOf,
  orNull,
  shorten,
  wordsOf,
} from "../fields";
import { noClearAnswer, refusal } from "../refusals";
import type { Booked, NewConsignment } from "../service";

export const LIGHTEST_PARCEL_KG = 0.5;
const NORMAL_DELIVERY = 48;
const PARCEL = 2;
/** Pathao states no limit for the note or the contents. This is the usual size of such a column. */
const LONGEST_TEXT = 255;
const TRACKING_PAGE = "https://merchant.pathao.com/tracking";

const bookedSchema = z.object({
  data: z.object({ consignment_id: idField, delivery_fee: orNull(amountField) }),
});
const storeSchema = z.object({
  store_id: idField,
  store_name: idField,
  is_active: orNull(idField),
});
const storesSchema = z.object({ data: z.object({ data: z.array(storeSchema) }) });

export function faultsOf(name: string, address: string): (string | false)[] {
  return [
    lengthOf(name) < 3 && "The name is shorter than 3 characters.",
    lengthOf(name) > 100 && "The name is longer than 100 characters.",
    lengthOf(address) < 10 && "The address is shorter than 10 characters.",
    lengthOf(address) > 220 && "The address is longer than 220 characters.",
  ];
}

export async function book(
  send: Send,
  stop: Stop,
  store: number,
  parcel: NewConsignment,
): Promise<Booked> {
  const { name, address, area } = parcel;
  checkParcel("Pathao", parcel, faultsOf(name, address));
  const body = {
    store_id: store,
    merchant_order_id: parcel.reference,
    recipient_name: name,
    recipient_phone: parcel.phone,
    recipient_address: address,
    // Left out, they are inferred from the address. Null would be refused.
    ...(area && { recipient_city: Number(area.city), recipient_zone: Number(area.zone) }),
    delivery_type: NORMAL_DELIVERY,
    item_type: PARCEL,
    item_quantity: 1,
    item_weight: LIGHTEST_PARCEL_KG,
    amount_to_collect: toTaka(parcel.toCollect),
    item_description: shorten(parcel.contents, LONGEST_TEXT),
    special_instruction: shorten(parcel.note, LONGEST_TEXT),
  };
  const reply = await send({ path: "/orders", body });
  const booked = bookedSchema.safeParse(reply.json).data?.data;
  if (!booked) throw await explain(send, stop, store, reply);
  const { consignment_id: consignment, delivery_fee: deliveryFee } = booked;
  // The page asks for the phone itself. In the link, it would be shown to whoever tracks the order.
  const trackingUrl = `${TRACKING_PAGE}?consignment_id=${encodeURIComponent(consignment)}`;
  return { consignment, trackingUrl, deliveryFee };
}

async function explain(
  send: Send,
  stop: Stop,
  store: number,
  { status, json }: ServiceReply,
): Promise<Error> {
  const complaint = complaintSchema.parse(json);
  const { store_id, recipient_city, recipient_zone, recipient_area } = complaint.errors;
  const words = wordsOf(complaint);
  if (status === 402 || status === 403) {
    return stop(`Pathao does not let the shop's account book parcels. ${words}`);
  }
  if (status !== 400 && status !== 422) return noClearAnswer("Pathao");
  if (store_id) {
    return stop(`Pathao cannot pick up from store ${store}.${await storesOf(send)}`);
  }
  if (recipient_city || recipient_zone || recipient_area) {
    return refusal("area", "Pathao could not tell the city and zone from the address.");
  }
  return refusal("refused", `Pathao refused it. ${words}`);
}

async function storesOf(send: Send): Promise<string> {
  const reply = await send({ path: "/stores" }).catch(() => undefined);
  const stores = storesSchema.safeParse(reply?.json).data?.data.data ?? [];
  const names = stores.map(
    ({ store_id, store_name, is_active }) =>
      `${store_id} (${store_name}${is_active === "0" ? ", not active" : ""})`,
  );
  return names.length > 0 ? ` The shop's stores are: ${names.join(", ")}.` : "";
}
