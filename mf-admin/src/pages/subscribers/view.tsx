import {
  SUBSCRIBER_STATES,
  SUBSCRIBERS_PER_PAGE,
  type Subscriber,
  type SubscriberState,
} from "@poshak/admin-contracts/inbox";
import { Users } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDate } from "poshak/shared/text/date";
import { Badge, type BadgeTone } from "poshak/shared/ui/badge";
import { buttonClass } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { adminCall } from "../../kit/admin-call";
import { ConfirmButton } from "../../kit/confirm";
import { type Column, DataTable } from "../../kit/data-table";
import { Filters, FilterTabs, SearchBox } from "../../kit/filters";
import { MailNotice } from "../../mail/mail-notice";
import type { loader } from "./loader";

const STATES: Record<SubscriberState, { label: string; tone: BadgeTone }> = {
  confirmed: { label: "Confirmed", tone: "success" },
  unconfirmed: { label: "Unconfirmed", tone: "warning" },
  unsubscribed: { label: "Unsubscribed", tone: "neutral" },
};

const LANGUAGES = { en: "English", bn: "Bangla" };

const columns: Column<Subscriber>[] = [
  { header: "E-mail", cell: ({ email }) => email },
  {
    header: "State",
    cell: ({ state }) => <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>,
  },
  { header: "Language", cell: ({ locale }) => LANGUAGES[locale] },
  { header: "Joined", cell: ({ createdAt }) => formatDate(createdAt, "en") },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ id, email }) => (
      <ConfirmButton
        variant="quiet"
        title="Remove this subscriber?"
        text={`${email} leaves the list, and can subscribe again.`}
        confirmLabel="Remove subscriber"
        doneMessage="Subscriber removed"
        onConfirm={() => adminCall({ method: "DELETE", path: `/api/v1/admin/subscribers/${id}` })}
      >
        Remove
      </ConfirmButton>
    ),
  },
];

export default function SubscribersPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, items, total, counts, state, mail } = data;
  const tabs = SUBSCRIBER_STATES.map((value) => ({
    value,
    label: STATES[value].label,
    count: counts[value] ?? 0,
  }));
  const exportLink = (
    <a
      href={`/api/v1/admin/subscribers.csv${state ? `?state=${state}` : ""}`}
      download
      className={buttonClass({ variant: "secondary", size: "small" })}
    >
      {`Export ${state ?? "all"}`}
    </a>
  );
  return (
    <AdminPage
      staff={staff}
      title="Subscribers"
      text="Send your newsletter only to those who have confirmed."
      actions={exportLink}
    >
      <MailNotice status={mail} />
      <Filters>
        <SearchBox label="E-mail address" />
      </Filters>
      <FilterTabs label="State" name="state" options={[{ value: "", label: "All" }, ...tabs]} />
      <DataTable
        label="Subscribers"
        columns={columns}
        rows={items}
        rowId={({ id }) => id}
        paging={{ total, pageSize: SUBSCRIBERS_PER_PAGE }}
        empty={{
          icon: <Users />,
          title: "No subscribers here",
          text: "Shoppers join from the box at the foot of every page.",
        }}
      />
    </AdminPage>
  );
}
