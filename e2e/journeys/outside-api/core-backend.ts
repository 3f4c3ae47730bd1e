import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

const picture = (fill: string) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 5"><path d="M0 0h4v5H0z" fill="${fill}"/></svg>`)}`;

const PRODUCTS = [
  { id: 1, name: "Plain Shirt", sku: "PS-1", price: 1200, category: 1, stock: 3, fill: "teal" },
  { id: 2, name: "Plain Polo", sku: "PP-2", price: 900.5, category: 2, stock: 5, fill: "navy" },
  { id: 3, name: "Gone Shirt", sku: "GS-3", price: 700, category: 1, stock: 0, fill: "gray" },
];
type Product = (typeof PRODUCTS)[number];

const listItem = (p: Product) => ({
  PRODUCT_ID: p.id,
  PRODUCT_NAME: p.name,
  SKU_CODE: p.sku,
  PRICE: p.price,
  IMAGE_LIST: [picture(p.fill)],
  stockQuantity: p.stock,
  tag: "NEW",
  isWish: false,
});
const panelItem = (p: Product) => ({
  productId: p.id,
  productName: p.name,
  sku: p.sku,
  basePrice: p.price,
  STOCK_QUANTITY: p.stock,
  variants: [{ imageurl: [picture(p.fill)] }],
});
const detail = (p: Product) => ({
  productId: p.id,
  productName: p.name,
  basePrice: p.price,
  description: "Cotton.",
  sku: p.sku,
  categoryName: "Shirts",
  variants: [
    {
      variantId: p.id * 10,
      color: p.fill,
      imageurl: [picture(p.fill)],
      sizes: ["M", "L"].map((size) => ({ size, stockQuantity: p.stock })),
    },
  ],
  measurementTypes: [{ Type: "Chest", measurements: [{ size: "M", measure: 40 }] }],
});
const tracking = (order: any) => ({
  OrderStatus: "Pending",
  TrackingNumber: "TRK-1",
  OrderNumber: 77,
  ShipmentStatus: "Pending",
  Carrier: null,
  DeliveryDate: null,
  PaymentStatus: "Unpaid",
  TotalAmount: order.TOTAL_AMOUNT,
  Items: order.OrderItems.map((line: any) => ({
    PrimaryImageUrl: line.IMAGE_URL,
    ProductName: line.PRODUCT_NAME,
    Size: line.SIZE,
    Quantity: line.QUANTITY,
    UnitPrice: line.PRICE,
  })),
});

/** A backend with the core calls and fields and nothing more, which can be made to fail. */
export class CoreBackend {
  trouble: "down" | "nonsense" | "slow" | undefined;
  /** Set to turn the next orders down, as a backend without refusal codes does. */
  refusal: string | undefined;
  /** Set to answer an unknown SKU or id with this status and no body, in place of `null`. */
  unknownStatus: 204 | 404 | undefined;
  /** Set to have tracking say that the order is paid. */
  paid = false;
  readonly posted: Record<string, any> = {};
  readonly unknownCalls = new Set<string>();
  readonly requests: { url: string; authorization: string | undefined }[] = [];

  private readonly server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, "http://backend");
    this.requests.push({ url: request.url!, authorization: request.headers.authorization });
    if (this.trouble === "slow") return;
    if (this.trouble === "down") return void request.socket.destroy();
    if (request.method === "POST") this.posted[pathname.split("/").pop()!] = await json(request);
    const body = this.trouble
      ? { unexpected: [1] }
      : this.answer(pathname, Object.fromEntries(searchParams));
    if (body === undefined) this.unknownCalls.add(pathname);
    if (body === undefined) return void response.writeHead(404).end();
    if (body === null && this.unknownStatus)
      return void response.writeHead(this.unknownStatus).end();
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });

  async listen() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close() {
    this.server.close().closeAllConnections();
  }

  private answer(path: string, query: Record<string, string>): unknown {
    const inCategory = PRODUCTS.filter(({ category }) => category === Number(query.categoryId));
    const bySku = PRODUCTS.find(({ sku }) => sku === query.sku);
    const found = PRODUCTS.filter(({ name }) =>
      name.toLowerCase().includes(query.searchParam ?? ""),
    );
    const order = this.posted.AddOrder;
    const categories = [
      { CATEGORYID: 1, CATEGORY_NAME: "Shirts" },
      { CATEGORYID: 2, CATEGORY_NAME: "Polos" },
    ];
    const answers: Record<string, unknown> = {
      "/api/Master/GetMenus": [
        { MENU_ID: 1, MENU_NAME: "MEN" },
        { MENU_ID: 2, MENU_NAME: "WOMEN" },
      ],
      "/api/Master/GetCategoryByMenu": query.menu === "MEN" ? categories : [],
      "/api/Master/GetAllCity": [
        { city_id: 1, city_name: "North DHAKA" },
        { city_id: 2, city_name: "Sylhet" },
      ],
      "/api/Master/AddContact": { Issuccess: true, Message: "Saved" },
      "/api/Subscription/AddSubscription": { Issuccess: true, Message: "Saved" },
      "/api/Product/GetProductbyCategory": inCategory.map(panelItem),
      "/api/Product/GetProductByCategoryId": inCategory.map(listItem),
      "/api/Product/GetProductbyMenu": query.menu === "MEN" ? PRODUCTS.map(listItem) : [],
      "/api/Product/GetSectionProducts": PRODUCTS.map(listItem),
      "/api/Product/GetProductbycodeName": bySku ? detail(bySku) : null,
      "/api/Product/GetProductBySearchParam": found.map(listItem),
      "/api/Order/AddOrder": this.refusal
        ? { Issuccess: false, Message: this.refusal }
        : { Issuccess: true, Message: "Saved", ORDER_ID: 77, Tracking: "TRK-1" },
      "/api/Order/GetOrderbyId": order
        ? { TOTAL_AMOUNT: order.TOTAL_AMOUNT, Shipment: order.Shipment }
        : null,
      "/api/Order/GetOrderInfobyTracking":
        order && query.trackingNo === "TRK-1"
          ? { ...tracking(order), ...(this.paid && { PaymentStatus: "Paid" }) }
          : null,
    };
    return answers[path];
  }
}
