/** Quantities by a line's name, such as "Bengal Stripe Shirt, Navy, M". */
export type Lines = Record<string, number>;

export const lineName = (name: string, colour: string, size: string) =>
  `${name}, ${colour}, ${size}`;

/** What the shopper meant. It knows nothing of tabs, scripts or the network. */
export class Meaning {
  cart: Lines = {};
  readonly wishlist = new Set<string>();
  readonly orders: Lines[] = [];

  get pieces() {
    return Object.values(this.cart).reduce((sum, quantity) => sum + quantity, 0);
  }

  /** Any number picks one of the cart's lines. */
  line(pick: number): string | undefined {
    const lines = Object.keys(this.cart);
    return lines[pick % lines.length];
  }

  add(line: string) {
    this.cart[line] ??= 1;
  }

  heart(name: string) {
    if (!this.wishlist.delete(name)) this.wishlist.add(name);
  }

  order() {
    this.orders.push(this.cart);
    this.cart = {};
  }
}
