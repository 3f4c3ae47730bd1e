import * as z from "zod/mini";
import { inTaka } from "./in-taka";
import { type Poisha, toPoisha, toTaka } from "./money";

const poisha: z.ZodMiniType<Poisha, Poisha> = z.number();

const MAX_TAKA = 100_000_000;
const conversion = { decode: toPoisha, encode: toTaka };
const inRange = [z.minimum(0, "This cannot be negative"), z.maximum(MAX_TAKA, "This is too high")];

/** Amounts that are taka on the wire and poisha once parsed. */
export const money = z.codec(inTaka(), poisha, conversion);

export const wholeTakaAmount = z.codec(
  inTaka(z.int("Enter whole taka").check(...inRange)),
  poisha,
  conversion,
);

export const amount = z.codec(
  inTaka(z.number("Enter an amount").check(...inRange)),
  poisha,
  conversion,
);

export const positiveAmount = z.codec(
  inTaka(z.number("Enter an amount").check(z.minimum(0.01, "Enter an amount"), ...inRange)),
  poisha,
  conversion,
);
