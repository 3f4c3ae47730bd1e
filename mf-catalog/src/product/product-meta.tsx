import type { Product } from "poshak/shared/api/catalog-model";
import { localePrefix } from "poshak/shared/contracts/locale";
import { toTaka } from "poshak/shared/contracts/money";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import { JsonLd } from "poshak/shared/ui/json-ld";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { picturesOf } from "../buying/add-to-cart";
import type { OpeningOffer } from "../buying/opening-offer";
import { productData } from "./structured-data";

const MAX_SUMMARY = 160;

interface ProductMetaProps {
  product: Product;
  opening: OpeningOffer;
}

export function ProductMeta({ product, opening }: ProductMetaProps): ReactElement {
  const { origin, locale, shop } = usePage();
  const { price, colourId } = opening;
  const colour = product.colours.find(({ id }) => id === colourId);
  const [picture] = picturesOf(product, colour);
  const base = origin + localePrefix(locale);
  const site = { origin, base, shopName: shop.name };
  const text = product.description || `${product.name}, ${formatMoney(price, locale)}`;
  return (
    <>
      <PageMeta
        type="product"
        title={product.name}
        description={summarise(text)}
        path={product.path}
        image={picture}
      />
      <meta property="product:price:amount" content={String(toTaka(price))} />
      <meta property="product:price:currency" content="BDT" />
      <JsonLd data={productData(product, site)} />
    </>
  );
}

function summarise(text: string): string {
  const letters = [...text.replace(/\s+/g, " ")];
  const start = letters.slice(0, MAX_SUMMARY).join("");
  return letters.length > MAX_SUMMARY ? `${start.replace(/ \S*$/, "")}…` : start;
}
