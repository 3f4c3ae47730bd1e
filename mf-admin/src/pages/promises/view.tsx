import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { Doubts } from "../../promises/doubts";
import { PromisesForm } from "../../promises/promises-form";
import { STOREFRONT } from "../../storefront/addresses";
import type { loader } from "./loader";

export default function PromisesPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage
      staff={data.staff}
      title="Promises"
      text="Your pages, policies and e-mails follow these as soon as you save. Orders already placed keep what they were promised."
      back={STOREFRONT}
      narrow
    >
      {data.doubts.length > 0 && <Doubts doubts={data.doubts} />}
      <PromisesForm promises={data.promises} />
    </AdminPage>
  );
}
