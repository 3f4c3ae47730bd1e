import {
  type OrderFilter,
  type OrderReport,
  orderReportSchema,
} from "poshak/shared/contracts/admin-orders";
import type { CourierSheet } from "poshak/shared/contracts/order-states";
import { requestUrl } from "poshak/shared/contracts/transport";
import { Button, buttonClass } from "poshak/shared/ui/button";
import { Radio, RadioGroup } from "poshak/shared/ui/choice";
import { Dialog } from "poshak/shared/ui/dialog";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect, useState } from "react";
import { adminCall, failureMessage } from "../../kit/admin-call";
import { counted } from "../../kit/counted";
import { Actions, Muted, Stack } from "../../kit/layout";
import { ORDERS } from "../order-calls";
import { RefusedOrders } from "./refused-orders";

const LAYOUTS = { all: "Every detail", steadfast: "Steadfast sheet", pathao: "Pathao sheet" };
type Layout = keyof typeof LAYOUTS;

export function ExportButton({ filter }: { filter: OrderFilter }): ReactElement {
  const [layout, setLayout] = useState<Layout>();
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setLayout("all")}>
        Export
      </Button>
      {layout && (
        <Dialog title="Export orders" closeLabel="Close" onClose={() => setLayout(undefined)}>
          <Stack>
            <RadioGroup legend="Layout">
              {(Object.keys(LAYOUTS) as Layout[]).map((option) => (
                <Radio
                  key={option}
                  name="layout"
                  label={LAYOUTS[option]}
                  checked={option === layout}
                  onChange={() => setLayout(option)}
                />
              ))}
            </RadioGroup>
            {layout === "all" ? (
              <a
                download
                className={buttonClass()}
                href={requestUrl({ path: `${ORDERS}.csv`, query: filter })}
              >
                Download CSV
              </a>
            ) : (
              <CourierDownload key={layout} courier={layout} ids={filter.ids} />
            )}
          </Stack>
        </Dialog>
      )}
    </>
  );
}

function CourierDownload(props: { courier: CourierSheet; ids: string | undefined }): ReactElement {
  const { courier, ids } = props;
  const path = `/api/v1/admin/courier-sheets/${courier}`;
  const [report, setReport] = useState<OrderReport>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    adminCall({ path: `${path}/check`, query: { ids } }, orderReportSchema).then(
      setReport,
      (error) => setFailure(failureMessage(error)),
    );
  }, [path, ids]);

  if (failure) return <Notice tone="danger">{failure}</Notice>;
  if (!report) return <Muted>Checking the orders…</Muted>;
  const link = (format: string): string => requestUrl({ path, query: { ids, format } });
  const which = ids ? "ticked order" : "confirmed order";
  return (
    <>
      <p>{`The sheet has ${counted(report.accepted, which)}.`}</p>
      <RefusedOrders title="Left out, because the courier would reject them" report={report} />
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
