import type { ViewProps } from "poshak/shared/page/loader";
import { cart, useCart } from "poshak/shared/runtime/cart";
import type { ReactElement } from "react";
import { EmptyCart } from "../../cart/empty-cart";
import { CheckoutScreen } from "../../checkout/checkout-screen";
import type { loader } from "./loader";

export default function CheckoutPage({ data }: ViewProps<typeof loader>): ReactElement {
  const basket = { lines: useCart(), current: cart.get };
  return (
    <CheckoutScreen
      cities={data.cities}
      wallets={data.wallets}
      basket={basket}
      empty={<EmptyCart />}
    />
  );
}
