import { COUPONS_PER_PAGE, type Coupon } from "@poshak/admin-contracts/coupons";
import { Ticket } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useMemo, useState } from "react";
import { couponColumns } from "../../coupons/coupon-columns";
import { CouponDialog } from "../../coupons/coupon-dialog";
import { AdminPage } from "../../frame/admin-page";
import { DataTable } from "../../kit/data-table";
import type { loader } from "./loader";

export default function CouponsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const [open, setOpen] = useState<{ coupon?: Coupon }>();
  const columns = useMemo(() => couponColumns((coupon) => setOpen({ coupon })), []);
  return (
    <AdminPage
      staff={data.staff}
      title="Coupons"
      text="Codes that shoppers enter at checkout. A cancelled order gives its use back."
      actions={<Button onClick={() => setOpen({})}>Add coupon</Button>}
    >
      <DataTable
        label="Coupons"
        columns={columns}
        rows={data.items}
        rowId={({ id }) => id}
        paging={{ total: data.total, pageSize: COUPONS_PER_PAGE }}
        empty={{
          icon: <Ticket />,
          title: "No coupons yet",
          text: "Offer a percentage, a fixed amount or free delivery.",
        }}
      />
      {open && <CouponDialog coupon={open.coupon} onClose={() => setOpen(undefined)} />}
    </AdminPage>
  );
}
