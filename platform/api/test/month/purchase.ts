import type { Carried } from "../stand-ins/courier-books";

export const TAKA = 100;
export const FREE_DELIVERY_FROM = 4000 * TAKA;
export const VAT_PERCENT = 7.5;
export const COUPONS = {
  TENTH: { kind: "percent", percent: 10 },
  LESS: { kind: "fixed", amount: 155 },
  FREE: { kind: "free-delivery" },
};

export const sum = <Row>(rows: Row[], amount: (row: Row) => number) =>
  rows.reduce((total, row) => total + amount(row), 0);
export const wholeTaka = (poisha: number) => Math.floor(poisha / TAKA) * TAKA;

/** One size of one product on the shelf. */
export interface Item {
  product: string;
  productId: number;
  colourId: number;
  size: string;
  sizeId: number;
  price: number;
  cost: number | null;
  stock: number;
}

export interface Line {
  item: Item;
  parcel: Parcel;
  /** As it was on the day of the sale. */
  cost: number | null;
  sent: number;
  kept: number;
  damaged: number;
  discount: number;
}

export interface Parcel {
  purchase: Purchase;
  exchange: number;
  /** `refused` is only once staff have counted it. */
  state: "in the shop" | "on the way" | "delivered" | "refused";
  courier?: "steadfast" | "pathao";
  /** The courier's own record of it. */
  carried?: Carried;
  /** What the shopper handed to the rider. */
  paidAtDoor: number;
  deliveredAt?: number;
}

export interface District {
  id: number;
  name: string;
  rate: number;
}

/**
 * What one shopper bought, kept and paid, in poisha. It is worked out from the documented rules,
 * with none of the shop's code, and takes nothing from the shop but the order's numbers.
 */
export class Purchase {
  id = 0;
  number = "";
  standing: "unpaid" | "to call" | "confirmed" | "cancelled" = "to call";
  lines: Line[] = [];
  parcels: Parcel[] = [];
  delivery = 0;
  /** A coupon for free delivery is left unused if delivery was free anyway. */
  readonly isDeliveryCovered: boolean;
  /** Money that went straight between the shopper and the shop. A refund is negative. */
  transfers: { day: number; kind: "advance" | "online" | "refund"; amount: number }[] = [];
  /** The gateway's own record of the payment. */
  transaction?: Record<string, string>;

  constructor(
    readonly day: number,
    readonly phone: string,
    public district: District,
    readonly campaign: string | undefined,
    readonly coupon: keyof typeof COUPONS | undefined,
    items: Item[],
  ) {
    const parcel = this.#pack();
    for (const item of items) this.#take(item, parcel);
    this.#reprice(coupon === "LESS" ? COUPONS.LESS.amount * TAKA : undefined);
    this.isDeliveryCovered = coupon === "FREE" && this.delivery > 0;
  }

  get goods() {
    return sum(this.lines, (line) => line.kept * line.item.price);
  }
  get goodsDiscount() {
    return sum(this.lines, (line) => line.discount);
  }
  get deliveryDiscount() {
    return this.isDeliveryCovered ? this.delivery : 0;
  }
  get total() {
    if (this.standing === "cancelled") return 0;
    return this.goods - this.goodsDiscount + this.delivery - this.deliveryDiscount;
  }
  get transferred() {
    return sum(this.transfers, ({ amount }) => amount);
  }
  /** Negative if the shop owes the shopper. */
  get owed() {
    return this.total - this.transferred - sum(this.parcels, (parcel) => parcel.paidAtDoor);
  }
  get isSale() {
    return this.standing === "to call" || this.standing === "confirmed";
  }
  get hasOpenParcel() {
    return this.parcels.some(({ state }) => state === "in the shop" || state === "on the way");
  }

  add(item: Item) {
    this.#take(item, this.parcels[0]!);
    this.#reprice();
  }

  drop(line: Line) {
    line.item.stock += line.kept;
    this.lines = this.lines.filter((other) => other !== line);
    this.#reprice();
  }

  moveTo(district: District) {
    this.district = district;
    this.#reprice();
  }

  cancel() {
    this.standing = "cancelled";
    for (const line of this.lines) line.item.stock += line.kept;
  }

  /** What one piece of a line takes off the total if it leaves. */
  worthOfOne(line: Line) {
    return line.item.price - line.discount + this.#discountOn(line, line.kept - 1);
  }

  takeBack(line: Line, pieces: number, isDamaged: boolean) {
    line.discount = this.#discountOn(line, line.kept - pieces);
    line.kept -= pieces;
    if (isDamaged) line.damaged += pieces;
    else line.item.stock += pieces;
  }

  /** If nothing is kept, the shop keeps only what was paid towards delivery. */
  closeReturn() {
    if (this.goods > 0) return;
    this.delivery = Math.min(this.delivery, wholeTaka(this.total - this.owed));
  }

  /** The new piece inherits the old one's discount, in proportion if it is cheaper. */
  exchange(line: Line, item: Item, isDamaged: boolean) {
    const freed = line.item.price - this.worthOfOne(line);
    this.takeBack(line, 1, isDamaged);
    const share = wholeTaka((freed * Math.min(item.price, line.item.price)) / line.item.price);
    this.#take(item, this.#pack()).discount = share;
  }

  #discountOn(line: Line, pieces: number) {
    return wholeTaka((line.discount * pieces) / line.kept);
  }

  #pack() {
    const exchange = this.parcels.length;
    this.parcels.push({ purchase: this, exchange, state: "in the shop", paidAtDoor: 0 });
    return this.parcels[exchange]!;
  }

  #take(item: Item, parcel: Parcel) {
    let line = this.lines.find((one) => one.item === item && one.parcel === parcel);
    if (!line) {
      line = { item, parcel, cost: item.cost, sent: 0, kept: 0, damaged: 0, discount: 0 };
      this.lines.push(line);
    }
    line.sent++;
    line.kept++;
    item.stock--;
    return line;
  }

  /** A percent coupon follows the goods. A fixed one is shared out once. */
  #reprice(fixed?: number) {
    this.delivery = this.goods >= FREE_DELIVERY_FROM ? 0 : this.district.rate;
    const discount = this.coupon === "TENTH" ? wholeTaka(this.goods / 10) : fixed;
    if (discount === undefined) return;
    let [worth, given] = [0, 0];
    for (const line of this.lines) {
      worth += line.kept * line.item.price;
      line.discount = wholeTaka((discount * worth) / this.goods) - given;
      given += line.discount;
    }
  }
}

export const numberOf = ({ purchase, exchange }: Parcel) =>
  exchange ? `${purchase.number}-X${exchange}` : purchase.number;
