import type { ViewProps } from "poshak/shared/page/loader";
import { Breadcrumb } from "poshak/shared/ui/breadcrumb";
import { Container, Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { CheckoutForm } from "../../checkout/checkout-form";
import { useMessages } from "../../messages/use-messages";
import type { loader } from "./loader";
import styles from "./view.module.css";

export default function CheckoutPage({ data }: ViewProps<typeof loader>): ReactElement {
  const t = useMessages();
  const { title } = t.checkout;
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
      </Page>
    </>
  );
}
