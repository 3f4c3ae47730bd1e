import { fetchCategories, fetchMenus } from "poshak/shared/api/catalog";
import type { Category, Menu } from "poshak/shared/api/catalog-model";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { LinkButton } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { type ReactElement, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useMessages } from "../../messages/use-messages";
import { PATHS } from "../destinations";
import { LinkList } from "../link-list";
import { Option } from "./option";
import styles from "./panel.module.css";
import { Pending } from "./pending";
import { ProductsColumn } from "./products-column";
import { useFetched, valueOr } from "./use-fetched";

const DEFAULT_MENU = "MEN";
const LISTINGS = new Map([
  ["MEN", PATHS.men],
  ["WOMEN", PATHS.women],
]);

/** Menus, categories and products: three columns, of which a phone shows the last on its own. */
export function Panel({ onClose }: { onClose(): void }): ReactElement {
  const { locale } = usePage();
  const { panel, header, close } = useMessages();
  const [menuName, setMenuName] = useState(DEFAULT_MENU);
  const [categoryId, setCategoryId] = useState<number>();
  const [drilledFrom, setDrilledFrom] = useState<HTMLElement>();
  const backButton = useRef<HTMLButtonElement>(null);

  const fetchedMenus = useFetched("menus", () => fetchMenus({ api }));
  const menus = valueOr<Menu[]>(fetchedMenus, []);
  const menu = menus.find(({ name }) => name.toUpperCase() === menuName) ?? menus[0];
  const openMenu = menu?.comingSoon ? undefined : menu?.name;
  const listing = LISTINGS.get(openMenu?.toUpperCase() ?? "");

  const fetched = useFetched(openMenu, (name) => fetchCategories({ api, locale }, name));
  const categories = valueOr<Category[]>(fetched, []);
  const category = categories.find(({ id }) => id === categoryId) ?? categories[0];

  const drillDown = (id: number, from: HTMLElement): void => {
    flushSync(() => {
      setCategoryId(id);
      setDrilledFrom(from);
    });
    backButton.current?.focus();
  };
  const goBack = (): void => {
    flushSync(() => setDrilledFrom(undefined));
    drilledFrom?.focus();
  };

  return (
    <Dialog
      title={header.menu}
      closeLabel={close}
      placement="left"
      className={styles.panel}
      onClose={onClose}
    >
      <div className={styles.columns} data-drilled={Boolean(drilledFrom && category)}>
        <div className={styles.menus}>
          <Pending fetched={fetchedMenus} />
          <ul className={styles.menuList}>
            {menus.map(({ id, name }) => (
              <Option
                key={id}
                label={panel.menuName(name)}
                selected={id === menu?.id}
                onHover={() => setMenuName(name.toUpperCase())}
                onChoose={() => setMenuName(name.toUpperCase())}
              />
            ))}
          </ul>
        </div>

        <div className={styles.categories}>
          <p role="status" className={styles.comingSoon}>
            {menu?.comingSoon ? panel.comingSoon : ""}
          </p>
          {openMenu && <Pending fetched={fetched} />}
          <ul className={styles.categoryList}>
            {categories.map(({ id, name }) => (
              <Option
                key={id}
                label={name}
                selected={id === category?.id}
                onHover={() => setCategoryId(id)}
                onChoose={(button) => drillDown(id, button)}
              />
            ))}
          </ul>
          {listing && (
            <LinkButton to={listing} block className={styles.viewAll} onClick={onClose}>
              {panel.viewAll}
            </LinkButton>
          )}
        </div>

        <ProductsColumn
          category={category}
          listing={listing}
          backButton={backButton}
          onBack={goBack}
          onFollow={onClose}
        />
        <LinkList
          to={["newArrival", "wishlist", "tracking", "about", "contact"]}
          className={styles.links}
          onFollow={onClose}
        />
      </div>
    </Dialog>
  );
}
