import { toTaka } from "poshak/shared/contracts/money";
import * as z from "zod/mini";
import { httpUrl } from "../../kernel/setting-shapes";
import type { ServiceReply } from "../../outbox/errands/call-service";
import type { Send, Stop } from "../descriptor";
import {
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
import { statusOf } from "./status-of";

/** Steadfast cuts longer texts without a word. */
const MOST = { name: 100, address: 490, note: 480, contents: 255, taka: 1_000_000 };
/** It sends a page's address for tracking, or else only the code that ends this one. */
const TRACKING_PAGE = "https://steadfast.com.bd/t/";

const bookedSchema = z.object({
  consignment: z.object({
    consignment_id: idField,
    tracking_code: orNull(idField),
    tracking_link: orNull(httpUrl),
  }),
});

export async function book(send: Send, stop: Stop, parcel: NewConsignment): Promise<Booked> {
  const { reference, name, address, toCollect } = parcel;
  checkParcel("Steadfast", parcel, [
    !/^[\w-]{1,100}$/.test(reference) && `“${reference}” cannot be an invoice number.`,
    lengthOf(name) > MOST.name && `The name is longer than ${MOST.name} characters.`,
    lengthOf(address) > MOST.address && `The address is longer than ${MOST.address} characters.`,
    toTaka(toCollect) > MOST.taka && "The amount to collect is over ৳10,00,000.",
  ]);
  const body = {
    invoice: reference,
    recipient_name: name,
    recipient_phone: parcel.phone,
    recipient_address: address,
    cod_amount: toTaka(toCollect),
    note: shorten(parcel.note, MOST.note),
    item_description: shorten(parcel.contents, MOST.contents),
  };
  const reply = await send({ path: "/create_order", body });
  const booked = bookedSchema.safeParse(reply.json).data?.consignment;
  if (!booked) throw await explain(stop, reply);
  const { consignment_id: consignment, tracking_code: code, tracking_link: link } = booked;
  const trackingUrl = link ?? (code && TRACKING_PAGE + encodeURIComponent(code));
  return { consignment, trackingUrl, deliveryFee: null };
}

async function explain(stop: Stop, reply: ServiceReply): Promise<Error> {
  const status = statusOf(reply);
  const complaint = complaintSchema.parse(reply.json);
  const words = wordsOf(complaint);
  if (status === 403) {
    return stop(`Steadfast does not let the shop's account book parcels. ${words}`);
  }
  if (status !== 400 && status !== 409 && status !== 422) return noClearAnswer("Steadfast");
  // The invoice's form has been checked, so whatever else is wrong with it is that it has been used.
  if (complaint.errors.invoice || /invoice.already/i.test(words)) {
    return refusal("already-booked", "Steadfast already has a parcel with this number.");
  }
  return refusal("refused", `Steadfast refused it. ${words}`);
}
