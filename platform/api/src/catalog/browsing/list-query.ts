import {
  MAX_FILTER_LENGTH,
  MAX_FILTER_VALUES,
  MAX_PAGE_SIZE,
  SORTS,
} from "poshak/shared/contracts/product-list";
import * as z from "zod/mini";

const MAX_INT32 = 2 ** 31 - 1;

function whole(min: number, max: number): z.ZodMiniType<number> {
  return z.coerce.number().check(z.multipleOf(1), z.gte(min), z.lte(max));
}

/** A parameter that may be repeated, as in `size=M&size=L`. */
export function repeated<Value>(
  item: z.ZodMiniType<Value>,
  max: number,
): z.ZodMiniOptional<z.ZodMiniType<Value[]>> {
  const asList = z.transform((value: unknown): unknown => [value].flat());
  return z.optional(z.pipe(asList, z.array(item).check(z.maxLength(max))));
}

export const idParameter = whole(0, MAX_INT32);
/** Twice the limit, since a character such as an emoji has a length of two. */
export const nameParameter = z.string().check(z.maxLength(2 * MAX_FILTER_LENGTH));
/** Of any length that fits a request line: the search cuts it short. */
export const searchParameter = z._default(z.string(), "");
const priceParameter = z.optional(z.coerce.number().check(z.gte(0)));

export const filterParameters = {
  category: repeated(idParameter, MAX_FILTER_VALUES),
  size: repeated(nameParameter, MAX_FILTER_VALUES),
  colour: repeated(nameParameter, MAX_FILTER_VALUES),
  minPrice: priceParameter,
  maxPrice: priceParameter,
};

export const listParameters = {
  ...filterParameters,
  sort: z.optional(z.enum(SORTS)),
  page: z.optional(whole(1, MAX_INT32)),
  pageSize: z.optional(whole(1, MAX_PAGE_SIZE)),
};
