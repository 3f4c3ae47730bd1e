import type { ViewProps } from "poshak/shared/page/loader";
import { Slot } from "poshak/shared/runtime/slot";
import { Breadcrumb } from "poshak/shared/ui/breadcrumb";
import { Container, Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { CheckoutForm } from "../../checkout/checkout-form";
import { useCheckoutStarted } from "../../checkout/use-checkout-started";
import { useMessages } from "../../messages/use-messages";
import { useBelowClass } from "../../summary/use-below-class";
import type { loader } from "./loader";
import styles from "./view.module.css";

export default function CheckoutPage({ data }: ViewProps<typeof loader>): ReactElement {
  const t = useMessages();
  const { title } = t.checkout;
  useCheckoutStarted();
  const below = useBelowClass();
  return (
    <>
      <PageMeta title={title} noindex />
      <div className={styles.banner}>
        <Container>
          <Breadcrumb label={t.breadcrumb} items={[{ label: t.home, to: "/" }, { label: title }]} />
          <PageHeading title={title} />
        </Container>
      </div>
      <Page>
        <CheckoutForm cities={data.cities} />
        <Slot name="checkout-below" className={below} deferred />
      </Page>
    </>
  );
}
