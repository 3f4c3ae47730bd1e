import { fetchCategories, fetchMenus } from "poshak/shared/api/catalog";
import { goodsPath, menuNamed } from "poshak/shared/contracts/menus";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { Slot } from "poshak/shared/runtime/slot";
import { LinkButton } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { type MouseEvent, type ReactElement, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useMessages } from "../../messages/use-messages";
import { LinkList } from "../link-list";
import { useRanges } from "../use-ranges";
import { Option } from "./option";
import styles from "./panel.module.css";
import { Pending } from "./pending";
import { ProductsColumn } from "./products-column";

/** Menus, categories and products: three columns, of which a phone shows the last on its own. */
export function Panel({ onClose }: { onClose(): void }): ReactElement {
  const { shop, locale } = usePage();
  const { section } = useRanges();
  const { panel, header, close } = useMessages();
  const [menuId, setMenuId] = useState<number>();
  const [categoryId, setCategoryId] = useState<number>();
  const [drilledFrom, setDrilledFrom] = useState<HTMLElement>();
  const backButton = useRef<HTMLButtonElement>(null);

  const fetchedMenus = useFetched("menus", () => fetchMenus({ api }));
  // Another backend's menus all show, though only the spec's have a page.
  const menus = (fetchedMenus.value ?? [])
    .map((one) => ({ ...one, link: menuNamed(shop, one.name) }))
    .filter(({ link }) => link || !shop.menus);
  const first = menus.find(({ link }) => link?.path === goodsPath(shop)) ?? menus[0];
  const menu = menus.find(({ id }) => id === menuId) ?? first;
  const openMenu = menu?.comingSoon ? undefined : menu?.name;
  const listing = openMenu && menu?.link?.path;

  const fetched = useFetched(openMenu, (name) => fetchCategories({ api, locale }, name), {
    remember: true,
  });
  const categories = fetched.value ?? [];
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
  const closeOnLink = ({ target }: MouseEvent): void => {
    if ((target as Element).closest("a")) onClose();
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
            {menus.map(({ id, name, link }) => (
              <Option
                key={id}
                label={(locale === "bn" && link?.nameBn) || name}
                selected={id === menu?.id}
                onHover={() => setMenuId(id)}
                onChoose={() => setMenuId(id)}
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
        {/* biome-ignore lint/a11y: it only hears the clicks of its links, by key or by pointer */}
        <div className={styles.links} onClick={closeOnLink}>
          <LinkList
            to={[...section, "wishlist", "tracking", "about", "contact"]}
            className={styles.list}
          />
          <Slot name="nav-links" />
        </div>
      </div>
    </Dialog>
  );
}
