import * as z from "zod/mini";
import type { Send } from "../descriptor";
import { amountField, idField, orNull, timeField, wordsField } from "../fields";
import { noClearAnswer } from "../refusals";
import type { Statement } from "../service";
import { progressOf } from "./news";

const listSchema = z.object({ payments: z.array(z.object({ payment_id: idField })) });

const linesSchema = z.array(
  z.object({
    consignment_id: orNull(idField),
    invoice: orNull(idField),
    cod_amount: amountField,
    status: wordsField,
  }),
);

/** Accounts of this reply differ on where its parcels are. None has a fee for each parcel. */
const payoutSchema = z.object({
  payment: z.object({
    payment_id: idField,
    status_label: wordsField,
    paid_at: orNull(timeField),
    /** The delivery charges. */
    due_bills: orNull(amountField),
    /** The 1% for collecting cash. */
    charges: orNull(amountField),
    /** What is left of `amount`, the cash collected, after those two. */
    total: orNull(amountField),
    consignments: z.optional(linesSchema),
  }),
  consignments: z.optional(linesSchema),
});

export async function listPayouts(send: Send, page: number): Promise<string[]> {
  const list = listSchema.safeParse((await send({ path: `/payments?page=${page}` })).json).data;
  if (!list) throw noClearAnswer("Steadfast");
  return list.payments.map(({ payment_id }) => payment_id);
}

export async function readPayout(send: Send, reference: string): Promise<Statement | null> {
  const { json } = await send({ path: `/payments/${reference.replace(/\D/g, "")}` });
  const payout = payoutSchema.safeParse(json).data;
  if (!payout) throw noClearAnswer("Steadfast");
  const { status_label, paid_at: paidAt, due_bills: bills, charges, total } = payout.payment;
  if (status_label.toLowerCase() !== "paid") return null;
  const parcels = payout.payment.consignments ?? payout.consignments;
  if (!parcels || paidAt === null) throw noClearAnswer("Steadfast");
  return {
    reference: payout.payment.payment_id,
    paidAt,
    net: total,
    fees: bills === null || charges === null ? null : bills + charges,
    cashFees: charges,
    lines: parcels.map(({ consignment_id, invoice, cod_amount, status }) => ({
      consignment: consignment_id,
      reference: invoice,
      // A refused parcel still shows what the rider was to ask for.
      collected: ["coming-back", "back"].includes(progressOf(status) ?? "") ? 0 : cod_amount,
      deliveryFee: null,
      cashFee: null,
    })),
  };
}
