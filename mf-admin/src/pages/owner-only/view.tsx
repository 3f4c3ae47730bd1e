import { Lock } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import type { loader } from "./loader";

export default function OwnerOnlyPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage staff={data.staff} title="Not allowed">
      <EmptyState
        icon={<Lock />}
        title="This page is for owners"
        text="Ask an owner to make the change, or to make you an owner."
      >
        <LinkButton to="/admin">Go to the dashboard</LinkButton>
      </EmptyState>
    </AdminPage>
  );
}
