import { timingSafeEqual } from "node:crypto";
import { POISHA_PER_TAKA, toPoisha } from "poshak/shared/contracts/money";
import * as z from "zod/mini";
import { hashToken } from "../kernel/tokens";
import { refusal } from "./refusals";
import type { NewConsignment, ParcelNews } from "./service";

const LONGEST_ID = 100;
const LONGEST_WORDS = 300;
/** In taka. The column for an amount holds little more. */
const LARGEST_AMOUNT = 20_000_000;

/** A field that is null when it is missing or makes no sense. */
export const orNull = <Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | null> =>
  z.catch(z.nullable(schema), null);

/** Couriers send ids and amounts now as numbers, now as text. */
const scalar = z.pipe(
  z.union([z.string(), z.number()]),
  z.transform((value) => String(value).trim()),
);

export const idField = z.pipe(
  scalar,
  z.string().check(z.regex(new RegExp(`^\\P{Cc}{1,${LONGEST_ID}}$`, "u"))),
);

/** Reads taka as poisha. */
export const amountField = z.pipe(
  z.pipe(
    z.pipe(
      scalar,
      z.transform((text) => (text ? Number(text) : Number.NaN)),
    ),
    z.number().check(z.gte(-LARGEST_AMOUNT), z.lte(LARGEST_AMOUNT)),
  ),
  z.transform(toPoisha),
);

/** ISO 8601, or `2026-03-10 18:05:00`, which is Dhaka's time. */
export const timeField = z.pipe(
  z.pipe(
    z.string(),
    z.transform((text) => Date.parse(text.replace(/^(\S{10})[ T]([\d:.]+)$/, "$1T$2+06:00"))),
  ),
  z.number(),
);

export const wordsField = z.catch(
  z.pipe(
    z.string(),
    z.transform((text) => shorten(text.replace(/\p{Cc}+/gu, " ").trim(), LONGEST_WORDS)),
  ),
  "",
);

/** What a courier says is wrong, by field. */
export const complaintSchema = z.catch(
  z.object({
    message: wordsField,
    errors: z.catch(z.record(z.string(), z.array(wordsField)), {}),
  }),
  { message: "", errors: {} },
);

export function wordsOf({ message, errors }: z.infer<typeof complaintSchema>): string {
  return Object.values(errors).flat().join(" ") || message || "It gave no reason.";
}

export const NO_NEWS: ParcelNews = {
  consignment: null,
  reference: null,
  progress: null,
  words: "",
  at: null,
  collected: null,
  deliveryFee: null,
  payout: null,
};

/** Couriers count characters, as their servers do, and not UTF-16 units. */
export const lengthOf = (text: string): number => [...text].length;

/** Only for what a parcel can arrive without. A name or an address is refused instead. */
export function shorten(text: string, most: number): string {
  return lengthOf(text) <= most ? text : `${[...text].slice(0, most - 1).join("")}…`;
}

/** Refuses a parcel that breaks a rule of all couriers, or one of `faults`, before it is sent. */
export function checkParcel(
  courier: string,
  parcel: NewConsignment,
  faults: (string | false)[],
): void {
  const found = [
    ...faults,
    !/^01\d{9}$/.test(parcel.phone) && "The phone number must have 11 digits and start with 01.",
    (parcel.toCollect < 0 || parcel.toCollect % POISHA_PER_TAKA !== 0) &&
      "The amount to collect must be in whole taka.",
  ].filter(Boolean);
  if (found.length > 0) throw refusal("refused", `${courier} cannot take it. ${found.join(" ")}`);
}

/** Takes the same time however much of the secret is right. */
export function isSecret(given: unknown, secret: string | undefined): boolean {
  if (typeof given !== "string" || !secret) return false;
  return timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(secret)));
}
