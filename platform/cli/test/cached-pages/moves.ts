import { saying } from "../../../api/test/drafting";
import { importFile } from "../../../api/test/importing";
import { TO_DELIVERED } from "../../../api/test/order-desk";
import { DHAKA, type TestProduct } from "../../../api/test/shopping";
import type { TwoInstances } from "./two-instances";

export interface Scene extends TwoInstances {
  /** The product that the move is about. */
  product: TestProduct;
  products: TestProduct[];
  /** A whole number from 0 to just under `sides`. */
  roll(sides: number): number;
}

/**
 * How far a move may reach. `own` is its product's pages. `tiles` adds the home page, the listings,
 * and every page that shows the new arrivals if the product is among them.
 */
export type Reach = "nothing" | "own" | "reviews" | "tiles" | "catalogue" | "policy" | "everything";

const read = ({ admin, product }: Scene) => admin("get", `/products/${product.id}`);
const sizeOf = async (scene: Scene) => (await read(scene)).colours[0].sizes[0];

async function edit(scene: Scene, change: (form: any) => void): Promise<Reach> {
  const form = await read(scene);
  change(form);
  await scene.admin("put", `/products/${form.id}`, form);
  return "tiles";
}

async function setStock(scene: Scene, stock: number) {
  const size = await sizeOf(scene);
  const moves = [{ sizeId: size.id, quantity: stock - size.stock }];
  await scene.admin("post", `/products/${scene.product.id}/stock-movements`, { moves });
}

function order({ admin, product }: Scene, quantity: number) {
  const buyer = { name: "Test Caller", phone: "01812345678", address: "Road 7", cityId: DHAKA };
  const lines = [{ sizeId: product.sizeId("M"), quantity }];
  return admin("post", "/orders", { ...buyer, source: "phone", lines });
}

async function changeOrder({ admin }: Scene, id: number, changes: object[]) {
  for (const change of changes) {
    const { version } = await admin("get", `/orders/${id}`);
    await admin("post", `/orders/${id}/changes`, { version, change });
  }
}

async function review(scene: Scene, text: string, link: string) {
  const url = `/api/v1/review-links/${link.split("/").pop()}/products/${scene.product.id}`;
  await scene.back.app.inject({ method: "PUT", url, payload: { rating: 4, text } });
}

/** Each yields after every write, and the pages are then checked. */
export const MOVES: Record<string, (scene: Scene) => AsyncGenerator<Reach>> = {
  async *"a quiet minute"({ clock }) {
    clock.now += 60_000;
    yield "nothing";
  },
  async *"an order that sells nothing out"(scene) {
    await order(scene, 1);
    yield "own";
  },
  async *"an order that sells out, and new stock"(scene) {
    await order(scene, (await sizeOf(scene)).stock);
    yield "tiles";
    await setStock(scene, 20 + scene.roll(20));
    yield "tiles";
  },
  async *"a price"(scene) {
    yield edit(scene, (form) => Object.assign(form.colours[0].sizes[0], priceOf(scene)));
  },
  async *"a photo"(scene) {
    const pictures = [`https://pictures.example/${scene.roll(1e6)}.jpg`];
    yield edit(scene, (form) => Object.assign(form.colours[0], { pictures }));
  },
  async *"a product withdrawn and put back"({ admin, product }) {
    for (const status of ["draft", "active"]) {
      await admin("patch", "/products", { ids: [product.id], status });
      yield "tiles";
    }
  },
  async *"an import"(scene) {
    const row = `${scene.product.sku},${(await read(scene)).name},${priceOf(scene).price}`;
    await importFile(scene.back, `Product SKU,Name,Price\n${row}`, { overwrite: true });
    yield "tiles";
  },
  async *"a sale that starts, is edited and ends"({ admin, clock, product, roll }) {
    const times = { startsAt: clock.now + 30_000, endsAt: clock.now + 60_000 };
    const sale = { name: "Eid", percent: 5, categoryIds: [], productIds: [product.id], ...times };
    const { id } = await admin("post", "/sales", sale);
    yield "nothing";
    clock.now = times.startsAt;
    yield "tiles";
    await admin("put", `/sales/${id}`, { ...sale, percent: 10 + roll(50) });
    yield "tiles";
    clock.now = times.endsAt;
    yield "tiles";
  },
  async *"a review that is written, reworded and hidden"(scene) {
    const { id } = await order(scene, 1);
    await changeOrder(scene, id, TO_DELIVERED);
    const { url } = await scene.admin("get", `/orders/${id}/review-link`);
    await review(scene, "Soft cloth.", url);
    yield "tiles";
    await review(scene, "Soft cloth, and true to size.", url);
    yield "reviews";
    const [latest] = (await scene.admin("get", "/reviews")).items;
    await scene.admin("patch", `/reviews/${latest.id}`, { hidden: true });
    yield "tiles";
  },
  async *"other new arrivals"({ admin, products, product }) {
    const before = await admin("get", "/sections/1/products");
    const wasIn = before.some(({ id }: any) => id === product.id);
    const ids = wasIn ? products.filter((one) => one !== product).slice(0, 2) : [product];
    await admin("put", "/sections/1/products", { ids: ids.map(({ id }) => id) });
    yield "catalogue";
  },
  async *"a section's name"({ admin, roll }) {
    await admin("put", "/sections/1", { name: "New Arrival", nameBn: `নতুন ${roll(1e6)}` });
    yield "everything";
  },
  async *"a menu's category"({ admin, roll }) {
    const menus = await admin("get", "/menus");
    const menu = menus.find(({ categories }: any) => categories.length > 0);
    const [{ id, name }] = menu.categories;
    await admin("put", `/categories/${id}`, { name, menuId: menu.id, nameBn: `শার্ট ${roll(1e6)}` });
    yield "catalogue";
  },
  async *"a policy"({ admin, roll }) {
    await admin("put", "/policies/return-refund/en", { text: `Within ${roll(1e6)} days.` });
    yield "policy";
  },
  async *"a draft, its publishing and a restore"({ admin, roll }) {
    const { revision } = await admin("get", "/documents/announcement");
    await admin("put", `/documents/announcement?revision=${revision}`, saying(`Sale ${roll(1e6)}`));
    yield "nothing";
    await admin("post", "/draft/publish", await admin("get", "/draft"));
    yield "everything";
    const [published, earlier] = await admin("get", "/versions");
    await admin("post", `/versions/${earlier.id}/restore`, published);
    yield "everything";
  },
  async *"the shop's name"({ admin, roll }) {
    await admin("put", "/settings", { name: `Shop ${roll(1e6)}` });
    yield "everything";
  },
};

function priceOf({ roll }: Scene) {
  return { price: 100 + roll(90_000) };
}
