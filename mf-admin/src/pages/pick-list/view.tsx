import { Printer } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { Button, LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { BACK_TO_DISPATCH, labelsAddress } from "../../packing/addresses";
import { LeftOutNotice, NoBatch } from "../../packing/left-out";
import { PickItems } from "../../packing/pick/pick-items";
import type { loader } from "./loader";

export default function PickListPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, picking } = data;
  const parcels = picking?.list.parcels.map((number) => ({ number })) ?? [];
  const actions = parcels.length > 0 && (
    <>
      <LinkButton variant="secondary" size="small" to={labelsAddress(parcels)}>
        Labels
      </LinkButton>
      <Button size="small" onClick={() => print()}>
        <Printer size={16} />
        Print
      </Button>
    </>
  );
  return (
    <AdminPage staff={staff} title="Pick list" back={BACK_TO_DISPATCH} actions={actions} narrow>
      {picking ? <LeftOutNotice parcels={picking.list.leftOut} /> : <NoBatch />}
      {picking && parcels.length > 0 && <PickItems {...picking} />}
    </AdminPage>
  );
}
