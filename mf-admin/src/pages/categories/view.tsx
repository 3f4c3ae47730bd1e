import type { ViewProps } from "poshak/shared/page/loader";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { AdminPage } from "../../frame/admin-page";
import { MenuDialog } from "../../groups/menu-dialog";
import { MenuPanel } from "../../groups/menu-panel";
import { useReorder } from "../../groups/use-reorder";
import { MoveButtons } from "../../kit/move-buttons";
import type { loader } from "./loader";

export default function CategoriesPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, menus } = data;
  const [adding, setAdding] = useState(false);
  const move = useReorder("/api/v1/admin/menus/order", menus);
  return (
    <AdminPage
      staff={staff}
      title="Categories"
      text="Shoppers see them in this order, once they hold a product."
      actions={<Button onClick={() => setAdding(true)}>Add menu</Button>}
      narrow
    >
      {menus.map((menu, index) => (
        <MenuPanel
          key={menu.id}
          menu={menu}
          menus={menus}
          moveButtons={
            <MoveButtons name={menu.name} index={index} count={menus.length} onMove={move} />
          }
        />
      ))}
      {adding && <MenuDialog onClose={() => setAdding(false)} />}
    </AdminPage>
  );
}
