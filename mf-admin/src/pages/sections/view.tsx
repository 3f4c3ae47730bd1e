import type { AdminSection } from "@poshak/admin-contracts/groups";
import { Pencil } from "lucide-react";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { sectionPath } from "poshak/shared/contracts/product-path";
import type { ViewProps } from "poshak/shared/page/loader";
import { Button } from "poshak/shared/ui/button";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { SectionDialog } from "../../groups/section-dialog";
import { Item, ItemList } from "../../kit/item-list";
import { Muted } from "../../kit/layout";
import type { loader } from "./loader";

export default function SectionsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const [editing, setEditing] = useState<{ section?: AdminSection }>();

  function line(section: AdminSection): ReactElement {
    const { id, name } = section;
    const edit = (
      <IconButton label={`Edit ${name}`} onClick={() => setEditing({ section })}>
        <Pencil size={18} />
      </IconButton>
    );
    return (
      <Item key={id} buttons={edit}>
        <Link to={`/admin/sections/${id}`}>{name}</Link>
        <Muted>
          {id === NEW_ARRIVAL_SECTION ? "On the home page" : decodeURI(sectionPath(name, id))}
        </Muted>
      </Item>
    );
  }

  return (
    <AdminPage
      staff={data.staff}
      title="Sections"
      text="Lists that you pick, such as an Eid collection. Each has a link to share."
      actions={<Button onClick={() => setEditing({})}>Add section</Button>}
      narrow
    >
      <ItemList>{data.sections.map(line)}</ItemList>
      {editing && <SectionDialog {...editing} onClose={() => setEditing(undefined)} />}
    </AdminPage>
  );
}
