import type { Product } from "poshak/shared/api/catalog-model";
import { lineKey } from "poshak/shared/cart/line";
import { unpaidOrder, withOwnHold } from "poshak/shared/cart/unpaid-order";
import { variantPath } from "poshak/shared/contracts/variant-path";
import { useStore } from "poshak/shared/runtime/stored";
import { useEffect, useState } from "react";
import { useNavigate, useSearchParams } from "react-router-dom";
import { type Basket, BUY_NOW_PATH } from "../checkout/basket";
import { bought } from "./bought";
import { findPiece } from "./find-piece";

export interface BuyNow {
  basket: Basket;
  /** The tracking id of the order that has ended this checkout. */
  orderedAs: string | undefined;
  startAgain(): void;
}

/**
 * The address holds all of this checkout's state: the piece, its quantity and when it was opened.
 * So it outlives a reload, Back and a change of language, and each tab can have its own.
 */
export function useBuyNow(product: Product | null): BuyNow {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const isHeld = useStore(unpaidOrder) !== null;
  const line = product ? findPiece(isHeld ? withOwnHold(product) : product, query) : undefined;
  const [firstPrice = 0] = useState(line?.price);
  const opened = Number(query.get("opened")) || undefined;

  function set(name: string, value: number): void {
    const changed = new URLSearchParams(query);
    changed.set(name, `${value}`);
    navigate(`${BUY_NOW_PATH}?${changed}`, { replace: true, state: { keepData: true } });
  }

  const startAgain = (): void => set("opened", Date.now());
  // biome-ignore lint/correctness/useExhaustiveDependencies: an address is stamped once
  useEffect(() => {
    // Later than this commit, since the shell is still showing the move that led here.
    const timer = opened ? undefined : setTimeout(startAgain);
    return () => clearTimeout(timer);
  }, [opened]);

  const orderAmong = (all: typeof bought.empty): string | undefined =>
    all.find(({ key, at }) => line && opened && key === lineKey(line) && at >= opened)?.trackingId;
  const orderedAs = orderAmong(useStore(bought));
  const names = { colour: query.get("colour"), size: query.get("size") };
  const basket: Basket = {
    lines: line && !orderedAs ? [line] : [],
    current: () => (line && !orderAmong(bought.get()) ? [line] : []),
    piece: {
      path: product ? variantPath(product.path, names) : "",
      firstPrice,
      setQuantity: (quantity) => set("quantity", quantity),
    },
  };
  return { basket, orderedAs, startAgain };
}
