export interface Item {
  sizeId: number;
  price: number;
  quantity: number;
}

export interface Piece extends Omit<Item, "quantity"> {
  exchange: number;
  /** Its exact share of the discount. The shop's own shares are rounded to whole taka. */
  off: number;
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const worth = (pieces: Piece[]) => sum(pieces.map((piece) => piece.price));

/** An order as an onlooker would follow it: piece by piece and pocket by pocket, in taka. */
export class Model {
  pieces: Piece[] = [];
  writtenOff: number[] = [];
  delivery = { charge: 0, off: 0, isSet: false, isFree: false };
  /** The amount for free delivery that the order was placed under. */
  freeFrom: number | null = null;
  /** Of a coupon that still follows edits. */
  percent = 0;
  isCancelled = false;
  /** What its buyer shows to change it. */
  proven = {};
  /** Its latest Send Money claim. */
  claimId = 0;
  /** What the shopper is out of pocket is in one of the other two. */
  pockets = { shopper: 0, courier: 0, shop: 0 };
  /** What couriers and gateways kept of the shop's pocket. */
  fees = 0;
  /** How many taka rounding may have moved the discount by. */
  rounding = 0;

  get subtotal() {
    return worth(this.pieces);
  }

  get goodsOff() {
    return sum(this.pieces.map((piece) => piece.off));
  }

  get total() {
    return this.subtotal - this.goodsOff + this.delivery.charge - this.delivery.off;
  }

  earns(subtotal = this.subtotal) {
    return this.freeFrom !== null && subtotal >= this.freeFrom;
  }

  pay(from: keyof Model["pockets"], to: keyof Model["pockets"], amount: number) {
    this.pockets[from] -= amount;
    this.pockets[to] += amount;
  }

  spread(discount: number) {
    const { subtotal } = this;
    for (const piece of this.pieces) piece.off = (discount * piece.price) / subtotal;
    this.rounding += this.pieces.length;
  }

  /** Those that come inherit the discount of those that leave, or part of it if they cost less. */
  swap(leaving: Piece[], items: Item[], exchange: number) {
    const coming = items.flatMap(({ quantity, ...item }) =>
      Array.from({ length: quantity }, () => ({ ...item, exchange, off: 0 })),
    );
    const freed = sum(leaving.map((piece) => piece.off));
    const rate = freed / Math.max(worth(leaving), worth(coming));
    for (const piece of coming) piece.off = piece.price * rate;
    this.pieces = [...this.pieces.filter((piece) => !leaving.includes(piece)), ...coming];
    this.rounding += leaving.length + coming.length;

    for (const { sizeId } of coming) {
      const alike = this.inLine({ sizeId, exchange });
      const off = sum(alike.map((piece) => piece.off)) / alike.length;
      for (const piece of alike) piece.off = off;
    }
  }

  inLine({ sizeId, exchange }: { sizeId: number; exchange: number }) {
    return this.pieces.filter((piece) => piece.sizeId === sizeId && piece.exchange === exchange);
  }
}
