import * as z from "zod/mini";
import { ORDER_LIMITS } from "./order-limits";

const quantityRule = `The quantity must be a whole number from 1 to ${ORDER_LIMITS.quantity}`;
export const quantitySchema = z
  .int(quantityRule)
  .check(z.minimum(1, quantityRule), z.maximum(ORDER_LIMITS.quantity, quantityRule));
