import { Pencil, Plus } from "lucide-react";
import type { AdminCategory, AdminMenu } from "poshak/shared/contracts/admin-groups";
import { Button } from "poshak/shared/ui/button";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import { Item, ItemList } from "../kit/item-list";
import { Actions, Muted, Panel } from "../kit/layout";
import { MoveButtons } from "../kit/move-buttons";
import { CategoryDialog } from "./category-dialogs";
import { MenuDialog } from "./menu-dialog";
import { useReorder } from "./use-reorder";

interface MenuPanelProps {
  menu: AdminMenu;
  menus: AdminMenu[];
  moveButtons: ReactNode;
}

export function MenuPanel({ menu, menus, moveButtons }: MenuPanelProps): ReactElement {
  const { categories } = menu;
  const [editing, setEditing] = useState<"menu" | { category?: AdminCategory }>();
  const move = useReorder("/api/v1/admin/categories/order", categories);
  const close = (): void => setEditing(undefined);

  function line(category: AdminCategory, index: number): ReactElement {
    const { id, name, nameBn, productCount } = category;
    const buttons = (
      <>
        <MoveButtons name={name} index={index} count={categories.length} onMove={move} />
        <EditButton name={name} onClick={() => setEditing({ category })} />
      </>
    );
    return (
      <Item key={id} buttons={buttons}>
        <span>{nameBn ? `${name} · ${nameBn}` : name}</span>
        <Muted>
          <Link to={`/admin/products?category=${id}`}>{counted(productCount, "product")}</Link>
        </Muted>
      </Item>
    );
  }

  return (
    <Panel
      title={menu.name}
      text={menu.comingSoon ? "Coming Soon" : undefined}
      actions={
        <div>
          {moveButtons}
          <EditButton name={menu.name} onClick={() => setEditing("menu")} />
        </div>
      }
    >
      <ItemList>{categories.map(line)}</ItemList>
      <Actions>
        <Button variant="secondary" size="small" onClick={() => setEditing({})}>
          <Plus size={16} />
          Add category
        </Button>
      </Actions>
      {editing === "menu" && <MenuDialog menu={menu} onClose={close} />}
      {typeof editing === "object" && (
        <CategoryDialog menus={menus} menuId={menu.id} {...editing} onClose={close} />
      )}
    </Panel>
  );
}

function EditButton({ name, onClick }: { name: string; onClick(): void }): ReactElement {
  return (
    <IconButton label={`Edit ${name}`} onClick={onClick}>
      <Pencil size={18} />
    </IconButton>
  );
}
