import { MESSAGES_PER_PAGE } from "@poshak/admin-contracts/inbox";
import { Inbox } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { MessageCard } from "../../inbox/message-card";
import { Filters, FilterTabs, SearchBox } from "../../kit/filters";
import { Pager } from "../../kit/pager";
import type { loader } from "./loader";

export default function InboxPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, items, total, open } = data;
  const tabs = [
    { value: "", label: "Open", count: open },
    { value: "done", label: "Done" },
    { value: "all", label: "All" },
  ];
  return (
    <AdminPage staff={staff} title="Inbox" text="From the contact and help forms." narrow>
      <Filters>
        <SearchBox label="Name, e-mail or words" />
      </Filters>
      <FilterTabs label="Show" name="show" options={tabs} />
      {items.map((message) => (
        <MessageCard key={message.id} message={message} />
      ))}
      {items.length === 0 && (
        <EmptyState
          icon={<Inbox />}
          title="No messages here"
          text={open === 0 ? "Nobody is waiting for an answer." : "Try another tab or search."}
        />
      )}
      <Pager total={total} pageSize={MESSAGES_PER_PAGE} />
    </AdminPage>
  );
}
