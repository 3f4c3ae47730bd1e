const MARK = "erased-";

/** Each erased order has its own, so that nothing which counts by phone can join two of them. */
export function erasedPhone(orderNumber: string): string {
  return MARK + orderNumber;
}

/** Whether the order's customer was erased, which leaves only its goods and money. */
export function isErased(order: { phone: string }): boolean {
  return order.phone.startsWith(MARK);
}
