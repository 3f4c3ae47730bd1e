/** These pages follow this browser's orders themselves, and checkout may be sending one just now. */
export function followsOrders(pathname: string): boolean {
  return /^(\/bn)?\/(cart|checkout(\/now)?|payment\/[^/]+)\/?$/.test(pathname);
}
