import { Slot } from "poshak/shared/runtime/slot";
import { Breadcrumb } from "poshak/shared/ui/breadcrumb";
import { Container, Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { useBelowClass } from "../summary/use-below-class";
import { CheckoutForm, type CheckoutFormProps } from "./checkout-form";
import styles from "./checkout-screen.module.css";
import { useCheckoutStarted } from "./use-checkout-started";

export function CheckoutScreen(props: CheckoutFormProps): ReactElement {
  const t = useMessages();
  const { title } = t.checkout;
  useCheckoutStarted(props.basket);
  // On a phone the summary is screens away, and an advert's link may have chosen the size.
  const [line] = props.basket.piece ? props.basket.lines : [];
  const piece =
    line &&
    [line.name, line.color && t.term(line.color), t.line.size(t.term(line.size))]
      .filter(Boolean)
      .join(" · ");
  const below = useBelowClass();
  return (
    <>
      <PageMeta title={title} noindex />
      <div className={styles.banner}>
        <Container>
          <Breadcrumb label={t.breadcrumb} items={[{ label: t.home, to: "/" }, { label: title }]} />
          <PageHeading title={title} text={piece} />
        </Container>
      </div>
      <Page>
        <CheckoutForm {...props} />
        <Slot name="checkout-below" className={below} deferred />
      </Page>
    </>
  );
}
