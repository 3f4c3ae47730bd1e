import * as z from "zod/mini";
import { toPoisha, toTaka } from "./money";

const MAX_TAKA = 100_000_000;
const conversion = { decode: toPoisha, encode: toTaka };
const inRange = [z.minimum(0, "This cannot be negative"), z.maximum(MAX_TAKA, "This is too high")];

/** Amounts that are taka on the wire and poisha once parsed. */
export const money = z.codec(z.number(), z.number(), conversion);

export const wholeTakaAmount = z.codec(
  z.int("Enter whole taka").check(...inRange),
  z.number(),
  conversion,
);

export const positiveAmount = z.codec(
  z.number("Enter an amount").check(z.minimum(0.01, "Enter an amount"), ...inRange),
  z.number(),
  conversion,
);
