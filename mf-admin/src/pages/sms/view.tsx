import { SMS_PER_PAGE, type SmsRow } from "@poshak/admin-contracts/sms";
import { MessageSquareText } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDateTime } from "poshak/shared/text/date";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { type Column, DataTable } from "../../kit/data-table";
import { Filters, FilterTabs, SearchBox } from "../../kit/filters";
import { Muted } from "../../kit/layout";
import { GatewayNotice } from "../../sms/gateway-notice";
import styles from "../../sms/sms.module.css";
import { TestDialog } from "../../sms/test-dialog";
import { SmsState, topicName } from "../../sms/wording";
import type { loader } from "./loader";

const TABS = [
  { value: "", label: "All" },
  { value: "unknown", label: "Unknown" },
  { value: "unsent", label: "Not sent" },
  { value: "sent", label: "Sent" },
];

const columns: Column<SmsRow>[] = [
  {
    header: "To",
    cell: (sms) => (
      <>
        {sms.order ? (
          <Link to={`/admin/orders/${sms.order.id}`}>{`${sms.phone} · ${sms.order.number}`}</Link>
        ) : (
          sms.phone
        )}
        <Muted>{`${topicName(sms)} · ${formatDateTime(sms.createdAt, "en")}`}</Muted>
      </>
    ),
  },
  { header: "Text", kind: "wide", cell: ({ text }) => <span className={styles.text}>{text}</span> },
  { header: "State", kind: "wide", cell: (sms) => <SmsState sms={sms} /> },
];

export default function SmsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, status } = data;
  const [testing, setTesting] = useState(false);
  const actions = staff.role === "owner" && (
    <>
      {status.gateway && (
        <Button variant="secondary" size="small" onClick={() => setTesting(true)}>
          Send a test
        </Button>
      )}
      <LinkButton size="small" to="/admin/sms/settings">
        Texts and codes
      </LinkButton>
    </>
  );
  const through = status.gateway ? `, through ${status.gateway}` : "";
  return (
    <AdminPage
      staff={staff}
      title="SMS"
      text={`What the shop has texted in the last 90 days${through}.`}
      actions={actions}
    >
      <GatewayNotice status={status} />
      <Filters>
        <SearchBox label="Phone number" />
      </Filters>
      <FilterTabs label="Show" name="show" options={TABS} />
      <DataTable
        label="SMS"
        columns={columns}
        rows={data.items}
        rowId={({ id }) => id}
        paging={{ total: data.total, pageSize: SMS_PER_PAGE }}
        empty={{
          icon: <MessageSquareText />,
          title: "No SMS here",
          text: "The owner chooses which occasions send one.",
        }}
      />
      {testing && <TestDialog onClose={() => setTesting(false)} />}
    </AdminPage>
  );
}
