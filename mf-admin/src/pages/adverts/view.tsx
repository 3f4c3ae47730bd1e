import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { ChoicesForm } from "../../adverts/choices-form";
import { Connections } from "../../adverts/connections";
import { SentPurchases } from "../../adverts/sent-purchases";
import { AdminPage } from "../../frame/admin-page";
import { Stack } from "../../kit/layout";
import type { loader } from "./loader";

const NEW_TOKEN =
  "In Meta's Events Manager, open your Pixel's settings and generate an access token. Have whoever runs your server check META_PIXEL_ID, set META_ACCESS_TOKEN and restart the shop. Waiting purchases then go within an hour, if they are under two days old.";

export default function AdvertsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, warning, choices, purchases, serverSends } = data;
  return (
    <AdminPage
      staff={staff}
      title="Adverts"
      text="What Meta and Google hear of your shop, so that your adverts learn who buys."
      actions={
        <LinkButton variant="secondary" to="/admin/adverts/costs">
          Advert costs
        </LinkButton>
      }
      narrow
    >
      {warning && (
        <Notice tone="warning">
          <Stack>
            <p>{warning}</p>
            <p>{NEW_TOKEN}</p>
          </Stack>
        </Notice>
      )}
      <Connections {...data} />
      <ChoicesForm choices={choices} serverSends={serverSends} />
      {(serverSends || purchases.total > 0) && <SentPurchases {...purchases} />}
    </AdminPage>
  );
}
