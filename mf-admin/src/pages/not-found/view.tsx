import { SearchX } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import type { loader } from "./loader";

export default function NotFoundPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage staff={data.staff} title="Page not found">
      <EmptyState
        icon={<SearchX />}
        title="Nothing is here"
        text="The address may be mistyped, or what it led to may have been removed."
      >
        <LinkButton to="/admin">Go to the dashboard</LinkButton>
      </EmptyState>
    </AdminPage>
  );
}
