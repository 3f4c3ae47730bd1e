import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { SaleForm } from "../../sales/sale-form";
import type { loader } from "./loader";

export default function SalePage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, sale, menus } = data;
  return (
    <AdminPage
      staff={staff}
      title={sale?.name ?? "New sale"}
      back={{ to: "/admin/sales", label: "Sales" }}
      narrow
    >
      <SaleForm key={sale?.id} sale={sale} menus={menus} />
    </AdminPage>
  );
}
