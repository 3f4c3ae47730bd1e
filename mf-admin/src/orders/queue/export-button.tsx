import { type OrderFilter, sheetCheckSchema } from "@poshak/admin-contracts/orders";
import { requestUrl } from "poshak/shared/contracts/transport";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { Button, buttonClass } from "poshak/shared/ui/button";
import { Radio, RadioGroup } from "poshak/shared/ui/choice";
import { Dialog } from "poshak/shared/ui/dialog";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { adminCall, failureMessage } from "../../kit/admin-call";
import { counted } from "../../kit/counted";
import { Actions, Muted, Stack } from "../../kit/layout";
import { ORDERS } from "../order-calls";
import { useCouriers } from "../use-couriers";
import { RefusedOrders } from "./refused-orders";

export function ExportButton({ filter }: { filter: OrderFilter }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
        Export
      </Button>
      {open && (
        <Dialog title="Export orders" closeLabel="Close" onClose={() => setOpen(false)}>
          <Layouts filter={filter} />
        </Dialog>
      )}
    </>
  );
}

function Layouts({ filter }: { filter: OrderFilter }): ReactElement {
  const couriers = useCouriers();
  const [courier, setCourier] = useState<string>();
  const layouts = [
    { id: undefined, label: "Every detail" },
    ...(couriers.value ?? []).map(({ id, name }) => ({ id, label: `${name} sheet` })),
  ];
  return (
    <Stack>
      <RadioGroup legend="Layout">
        {layouts.map(({ id, label }) => (
          <Radio
            key={label}
            name="layout"
            label={label}
            checked={id === courier}
            onChange={() => setCourier(id)}
          />
        ))}
      </RadioGroup>
      {couriers.failed && (
        <Notice tone="danger">{`The couriers' sheets could not be listed. ${failureMessage(couriers.error)}`}</Notice>
      )}
      {courier ? (
        <CourierDownload key={courier} courier={courier} ids={filter.ids} />
      ) : (
        <a
          download
          className={buttonClass()}
          href={requestUrl({ path: `${ORDERS}.csv`, query: filter })}
        >
          Download CSV
        </a>
      )}
    </Stack>
  );
}

export function CourierDownload(props: { courier: string; ids: string | undefined }): ReactElement {
  const { courier, ids } = props;
  const path = `/api/v1/admin/courier-sheets/${courier}`;
  const check = useFetched({ path: `${path}/check`, query: { ids } }, (request) =>
    adminCall(request, sheetCheckSchema),
  );
  const report = check.value;

  if (check.failed) return <Notice tone="danger">{failureMessage(check.error)}</Notice>;
  if (!report) return <Muted>Checking the orders…</Muted>;
  const link = (format: string): string => requestUrl({ path, query: { ids, format } });
  const which = ids ? "from the ticked orders" : "waiting to ship";
  return (
    <>
      <p>{`The sheet has ${counted(report.accepted, "parcel")} ${which}.`}</p>
      <RefusedOrders title="Left out, because the courier would reject them" report={report} />
      <RefusedOrders
        title="On the sheet, but the courier's site may ask for more"
        report={{ refused: report.incomplete }}
      />
      <RefusedOrders
        title="On an earlier sheet too. Uploading both books them twice"
        report={{ refused: report.repeated ?? [] }}
      />
      {report.accepted > 0 && (
        <>
          <Actions>
            <a download className={buttonClass()} href={link("csv")}>
              Download CSV
            </a>
            <a download className={buttonClass({ variant: "secondary" })} href={link("xlsx")}>
              Download Excel
            </a>
          </Actions>
          <Muted>
            Upload the CSV as it is. To look or make changes first, take the Excel file.
          </Muted>
        </>
      )}
    </>
  );
}
