import { MAIL_KEPT_DAYS, MAILS_PER_PAGE, type MailRow } from "@poshak/admin-contracts/mail";
import { Send } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDateTime } from "poshak/shared/text/date";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { type Column, DataTable } from "../../kit/data-table";
import { Filters, FilterTabs, SearchBox } from "../../kit/filters";
import { Muted } from "../../kit/layout";
import { mailBadge } from "../../mail/mail-badges";
import { MailNotice } from "../../mail/mail-notice";
import type { loader } from "./loader";

const TABS = [
  { value: "", label: "All" },
  { value: "unsent", label: "Not sent" },
  { value: "sent", label: "Sent" },
];

const columns: Column<MailRow>[] = [
  {
    header: "Subject",
    cell: ({ id, subject, recipient }) => (
      <>
        <Link to={`/admin/mail/${id}`}>{subject}</Link>
        <Muted>{`To ${recipient ?? "the owners"}`}</Muted>
      </>
    ),
  },
  { header: "Written", cell: ({ createdAt }) => formatDateTime(createdAt, "en") },
  { header: "State", cell: mailBadge },
];

export default function MailPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage
      staff={data.staff}
      title="Mail"
      text={`The e-mail that the shop has written in the last ${MAIL_KEPT_DAYS} days.`}
    >
      <MailNotice status={data.status} />
      <Filters>
        <SearchBox label="Address, subject or tracking id" />
      </Filters>
      <FilterTabs label="Show" name="show" options={TABS} />
      <DataTable
        label="Mail"
        columns={columns}
        rows={data.items}
        rowId={({ id }) => id}
        paging={{ total: data.total, pageSize: MAILS_PER_PAGE }}
        empty={{
          icon: <Send />,
          title: "No mail here",
          text: "Orders, messages and subscriptions each bring some.",
        }}
      />
    </AdminPage>
  );
}
