import type { StaffRecord } from "@poshak/admin-contracts/staff";
import type { ViewProps } from "poshak/shared/page/loader";
import { Badge } from "poshak/shared/ui/badge";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { AdminPage } from "../../frame/admin-page";
import { type Column, DataTable } from "../../kit/data-table";
import { AddLoginDialog, EditLoginDialog } from "../../staff/login-dialogs";
import type { loader } from "./loader";

export default function StaffPage({ data }: ViewProps<typeof loader>): ReactElement {
  const [editing, setEditing] = useState<StaffRecord | "new">();
  const close = (): void => setEditing(undefined);
  const columns: Column<StaffRecord>[] = [
    { header: "E-mail address", cell: ({ email }) => email, sortValue: ({ email }) => email },
    { header: "Role", cell: ({ role }) => (role === "owner" ? "Owner" : "Staff") },
    {
      header: "Access",
      cell: ({ active }) => (active ? <Badge tone="success">On</Badge> : <Badge>Off</Badge>),
    },
    {
      header: "Actions",
      kind: "actions",
      cell: (login) =>
        login.id === data.staff.id ? (
          <LinkButton variant="quiet" size="small" to="/admin/password">
            Change your password
          </LinkButton>
        ) : (
          <Button variant="quiet" size="small" onClick={() => setEditing(login)}>
            Edit
          </Button>
        ),
    },
  ];
  return (
    <AdminPage
      staff={data.staff}
      title="Staff"
      text="Give each person a login of their own, so that histories show who did what."
      actions={<Button onClick={() => setEditing("new")}>Add login</Button>}
      narrow
    >
      <DataTable
        label="Logins"
        columns={columns}
        rows={data.logins}
        rowId={({ id }) => id}
        empty={{ title: "No logins" }}
      />
      {editing === "new" && <AddLoginDialog onClose={close} />}
      {typeof editing === "object" && <EditLoginDialog login={editing} onClose={close} />}
    </AdminPage>
  );
}
