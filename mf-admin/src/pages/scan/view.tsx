import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { ScanDesk } from "../../packing/scan/scan-desk";
import type { loader } from "./loader";

export default function ScanPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage staff={data.staff} title="Scan" narrow>
      <ScanDesk />
    </AdminPage>
  );
}
