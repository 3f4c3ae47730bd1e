import { COMING_BACK_PER_PAGE } from "@poshak/admin-contracts/tracking";
import { Undo2 } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { Pager } from "../../kit/pager";
import { ComingBackCard } from "../../tracking/coming-back-card";
import type { loader } from "./loader";

export default function ComingBackPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage
      staff={data.staff}
      title="Coming back"
      text="Count each parcel once it is in your hands. Stock changes only then."
      back={{ to: "/admin/orders", label: "Orders" }}
      narrow
    >
      {data.items.map((item) => (
        <ComingBackCard key={item.id} {...item} />
      ))}
      {data.total === 0 && (
        <EmptyState
          icon={<Undo2 />}
          title="Nothing is coming back"
          text="A parcel appears here when its courier reports it refused, delivered in part or lost."
        />
      )}
      <Pager total={data.total} pageSize={COMING_BACK_PER_PAGE} />
    </AdminPage>
  );
}
