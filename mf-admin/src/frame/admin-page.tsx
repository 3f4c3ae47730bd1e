import type { Staff } from "@poshak/admin-contracts/staff";
import clsx from "clsx";
import { ArrowLeft, Menu, Store } from "lucide-react";
import { Dialog } from "poshak/shared/ui/dialog";
import { IconButton } from "poshak/shared/ui/icon-button";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { Actions, Stack } from "../kit/layout";
import { forgetRequestKeys } from "../kit/request-keys";
import styles from "./admin-page.module.css";
import { Navigation } from "./navigation";
import { useShopName } from "./shop-name";

interface AdminPageProps {
  staff: Staff;
  title: string;
  /** A line under the title. */
  text?: ReactNode;
  /** The list that this page is an item of. */
  back?: { to: string; label: string };
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** For a page that is one column of fields. */
  narrow?: boolean;
  children?: ReactNode;
}

/** The frame, head tags and heading of a back-office page. In print, only the page is left. */
export function AdminPage(props: AdminPageProps): ReactElement {
  const { staff, title, text, back, actions, narrow, children } = props;
  const shopName = useShopName();
  const [menuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const closeMenu = (): void => setMenuOpen(false);
  useEffect(() => forgetRequestKeys, []);

  return (
    <div className={styles.frame}>
      <PageMeta title={title} noindex />
      <header className={styles.side}>
        <button type="button" className={styles.skip} onClick={() => main.current?.focus()}>
          Skip to content
        </button>
        <div className={styles.bar}>
          <IconButton label="Menu" className={styles.menu} onClick={() => setMenuOpen(true)}>
            <Menu size={22} />
          </IconButton>
          <Link to="/admin" className={styles.brand}>
            {shopName}
          </Link>
          <a href="/" target="_blank" rel="noopener" title="View shop" className={styles.shop}>
            <Store size={20} role="img" aria-label="View shop" />
          </a>
        </div>
        <div className={styles.links}>
          <Navigation staff={staff} />
        </div>
      </header>
      {menuOpen && (
        <Dialog
          title="Back office"
          placement="left"
          closeLabel="Close"
          className={styles.drawer}
          onClose={closeMenu}
        >
          <Navigation staff={staff} onNavigate={closeMenu} />
        </Dialog>
      )}
      <main ref={main} tabIndex={-1} className={clsx(styles.main, narrow && styles.narrow)}>
        {back && (
          <Link to={back.to} className={styles.back}>
            <ArrowLeft size={16} />
            {back.label}
          </Link>
        )}
        <div className={styles.heading}>
          <div className={styles.words}>
            <h1>{title}</h1>
            {text && <div className={styles.text}>{text}</div>}
          </div>
          {actions && <Actions>{actions}</Actions>}
        </div>
        <Stack>{children}</Stack>
      </main>
    </div>
  );
}
