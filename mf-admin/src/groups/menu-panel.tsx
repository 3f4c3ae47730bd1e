import type { AdminCategory, AdminMenu } from "@poshak/admin-contracts/groups";
import { Pencil, Plus, Ruler } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { IconButton } from "poshak/shared/ui/icon-button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import { Item, ItemList } from "../kit/item-list";
import { Actions, Muted, Panel } from "../kit/layout";
import { MoveButtons } from "../kit/move-buttons";
import { CategoryDialog } from "./category-dialogs";
import { ChartDialog } from "./chart-dialog";
import { MenuDialog } from "./menu-dialog";
import styles from "./menu-panel.module.css";
import { useReorder } from "./use-reorder";

interface MenuPanelProps {
  menu: AdminMenu;
  menus: AdminMenu[];
  moveButtons: ReactNode;
}

export function MenuPanel({ menu, menus, moveButtons }: MenuPanelProps): ReactElement {
  const { categories } = menu;
  const [editing, setEditing] = useState<"menu" | { category?: AdminCategory }>();
  const [chartId, setChartId] = useState<number>();
  const charted = categories.find(({ id }) => id === chartId);
  const move = useReorder("/api/v1/admin/categories/order", categories);
  const close = (): void => setEditing(undefined);

  function line(category: AdminCategory, index: number): ReactElement {
    const { id, name, nameBn, productCount, sizeChart } = category;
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
        {sizeChart !== undefined && (
          <Button
            variant="quiet"
            size="small"
            aria-label={`${sizeChart ? "Size chart" : "Add a size chart"} for ${name}`}
            className={styles.chart}
            onClick={() => setChartId(id)}
          >
            <Ruler size={16} />
            {sizeChart ? "Size chart" : "Add a size chart"}
          </Button>
        )}
      </Item>
    );
  }

  return (
    <Panel
      title={menu.name}
      text={describe(menu)}
      actions={
        <div>
          {moveButtons}
          <EditButton name={menu.name} onClick={() => setEditing("menu")} />
        </div>
      }
    >
      {menu.coveredBy && (
        <Notice tone="warning">
          A page of {menu.coveredBy} has taken /{menu.slug}, so this menu has moved to{" "}
          {decodeURI(menu.path ?? "")}. Edit the menu to give it a new address.
        </Notice>
      )}
      <ItemList>{categories.map(line)}</ItemList>
      <Actions>
        <Button variant="secondary" size="small" onClick={() => setEditing({})}>
          <Plus size={16} />
          Add category
        </Button>
      </Actions>
      {charted && <ChartDialog category={charted} onClose={() => setChartId(undefined)} />}
      {editing === "menu" && <MenuDialog menu={menu} onClose={close} />}
      {typeof editing === "object" && (
        <CategoryDialog menus={menus} menuId={menu.id} {...editing} onClose={close} />
      )}
    </Panel>
  );
}

function describe({ nameBn, path, comingSoon, linked }: AdminMenu): string {
  const notes = [
    nameBn,
    path && decodeURI(path),
    comingSoon && "Coming Soon",
    linked === false && "Hidden until it has a product on sale",
  ];
  return notes.filter(Boolean).join(" · ");
}

function EditButton({ name, onClick }: { name: string; onClick(): void }): ReactElement {
  return (
    <IconButton label={`Edit ${name}`} onClick={onClick}>
      <Pencil size={18} />
    </IconButton>
  );
}
