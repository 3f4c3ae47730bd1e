import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router-dom";
import { NothingToBuy } from "../../buy-now/nothing-to-buy";
import { useBuyNow } from "../../buy-now/use-buy-now";
import { CheckoutScreen } from "../../checkout/checkout-screen";
import type { loader } from "./loader";

type Props = ViewProps<typeof loader>;

/** Another piece is another checkout, with its own first price and agreement. */
export default function BuyNowPage({ data }: Props): ReactElement {
  const [query] = useSearchParams();
  const key = ["sku", "colour", "size"].map((name) => query.get(name)).join();
  return <PieceCheckout key={key} data={data} />;
}

function PieceCheckout({ data }: Props): ReactElement {
  const buyNow = useBuyNow(data.product);
  return (
    <CheckoutScreen
      cities={data.cities}
      wallets={data.wallets}
      basket={buyNow.basket}
      empty={<NothingToBuy {...buyNow} />}
    />
  );
}
