import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import layout from "../summary/columns.module.css";
import type { Checkout } from "./use-checkout";

/** Says which thana the charge is for, in a city where that matters. */
export function RateNote({ checkout }: { checkout: Checkout }): ReactElement | null {
  const t = useMessages().rate;
  const { locale } = usePage();
  const { city, bill, edit } = checkout;
  const { thana, rival } = checkout.rate;
  if (!city?.thanas || bill.isFree) return null;
  if (!thana) return <p className={layout.small}>{t.forCity(city.name)}</p>;
  if (!rival) return <p className={layout.small}>{t.forThana(thana[locale])}</p>;
  return (
    <ActionNotice role="status" tone="warning" text={t.rival(thana[locale], rival[locale])}>
      <Button variant="quiet" size="small" onClick={() => edit({ thana: rival[locale] })}>
        {t.deliverTo(rival[locale])}
      </Button>
    </ActionNotice>
  );
}
