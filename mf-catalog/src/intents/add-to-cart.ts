import { fetchProduct } from "poshak/shared/api/catalog";
import { type CartItem, findLine } from "poshak/shared/cart/line";
import { withOwnHold } from "poshak/shared/cart/unpaid-order";
import type { Intent } from "poshak/shared/page/early";
import { api } from "poshak/shared/runtime/api";
import { cart } from "poshak/shared/runtime/cart";
import { toast } from "react-hot-toast";
import { addedNotice } from "../buying/add-to-cart";
import type { Messages } from "../messages/en";

const READING_MS = 8000;

type Item = CartItem & { sku: string };

/** The line is added at once, so that no page waits for the shop to confirm it. */
export default function addToCart(intent: Intent<Item & { sizeIds: string }, Messages>): void {
  const { sizeIds, ...chosen } = intent.data;
  // By name alone, it could be taken for a line whose size had that name before a rename.
  const data = { ...chosen, sizeId: new Map<string, number>(JSON.parse(sizeIds)).get(chosen.size) };
  if (!findLine(cart.get(), data)) cart.add(data);
  void confirmStock({ ...intent, data });
}

/** If the shop cannot be asked, the line stays, and the cart checks it as it does any other. */
async function confirmStock({ data, locale, messages }: Intent<Item, Messages>): Promise<void> {
  const listed = await fetchProduct({ api, locale }, data.sku).catch(() => undefined);
  const product = listed && withOwnHold(listed);
  const size = product?.colours
    .find(({ id }) => id === data.variantId)
    ?.sizes.find(({ id, name }) => (data.sizeId ? id === data.sizeId : name === data.size));
  if (!findLine(cart.get(), data)) return;
  const { buying, term } = messages;
  if (product === undefined || size?.stock) return void toast.success(addedNotice(buying));

  cart.remove(data);
  const names = [data.name, data.color && term(data.color), term(data.size)];
  toast.error(buying.notAdded(names.filter(Boolean).join(", ")), { duration: READING_MS });
}
