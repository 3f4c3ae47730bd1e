import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { PAYOUTS } from "../../payouts/calls";
import { StatementLoader } from "../../payouts/statement-loader";
import type { loader } from "./loader";

export default function PayoutFilePage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage
      staff={data.staff}
      title="Load a statement"
      text="Any courier's list of the parcels that it has paid for."
      back={PAYOUTS}
      narrow
    >
      <StatementLoader couriers={data.couriers} />
    </AdminPage>
  );
}
