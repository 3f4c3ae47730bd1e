import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { useShopName } from "../../frame/shop-name";
import { ChoicesForm } from "../../sms/choices-form";
import { GatewayNotice } from "../../sms/gateway-notice";
import type { loader } from "./loader";

export default function SmsSettingsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, status, choices } = data;
  const shop = useShopName();
  return (
    <AdminPage
      staff={staff}
      title="Texts and codes"
      text="Shoppers get the language that they ordered in, or the other if you leave theirs empty. The gateway charges for each part."
      back={{ to: "/admin/sms", label: "SMS" }}
      narrow
    >
      <GatewayNotice status={status} />
      <ChoicesForm choices={choices} sender={{ shop, origin: status.origin }} />
    </AdminPage>
  );
}
