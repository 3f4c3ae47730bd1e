import { itemCount } from "poshak/shared/cart/totals";
import { useHydrated } from "poshak/shared/hooks/use-hydrated";
import { useCart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { Slot } from "poshak/shared/runtime/slot";
import { formatNumber } from "poshak/shared/text/number";
import { Breadcrumb } from "poshak/shared/ui/breadcrumb";
import { Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { Spinner } from "poshak/shared/ui/spinner";
import type { ReactElement } from "react";
import { CartContents } from "../../cart/cart-contents";
import { useMessages } from "../../messages/use-messages";
import { UnpaidNotice } from "../../payment/unpaid-notice";
import layout from "../../summary/columns.module.css";
import { useBelowClass } from "../../summary/use-below-class";

export default function CartPage(): ReactElement {
  const t = useMessages();
  const { locale } = usePage();
  const hydrated = useHydrated();
  const count = itemCount(useCart());
  const below = useBelowClass();
  return (
    <Page>
      <PageMeta title={t.cart.title} noindex />
      <Breadcrumb
        label={t.breadcrumb}
        items={[{ label: t.home, to: "/" }, { label: t.cart.title }]}
      />
      <PageHeading title={t.cart.title}>
        {count > 0 && (
          <p className={layout.small}>{t.cart.count(formatNumber(count, locale), count === 1)}</p>
        )}
      </PageHeading>
      <UnpaidNotice />
      {hydrated ? <CartContents /> : <Spinner label={t.loading} className={layout.waiting} />}
      <Slot name="cart-below" className={below} deferred />
    </Page>
  );
}
