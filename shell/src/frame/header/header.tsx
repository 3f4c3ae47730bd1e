import clsx from "clsx";
import { CircleHelp, Heart, Search } from "lucide-react";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../../messages/use-messages";
import { PATHS } from "../destinations";
import { LinkList } from "../link-list";
import { BagLink } from "./bag-link";
import styles from "./header.module.css";
import { LanguageSwitch } from "./language-switch";
import { MenuButton } from "./menu-button";

export function Header(): ReactElement {
  const { shop } = usePage();
  const { header, links } = useMessages();
  return (
    <header className={styles.header}>
      <nav aria-label={header.navigation} className={styles.bar}>
        <div className={styles.start}>
          <MenuButton />
          <LinkList to={["men", "women", "newArrival"]} className={styles.ranges} />
        </div>
        <Link to="/" className={styles.logo}>
          {shop.logo ? <img src={shop.logo} alt={shop.name} /> : shop.name}
        </Link>
        <div className={styles.end}>
          <LanguageSwitch />
          <Link to={PATHS.search} className={styles.action}>
            <Search size={20} />
            <span className={styles.label}>{links.search}</span>
          </Link>
          <Link to={PATHS.help} className={styles.action}>
            <CircleHelp size={20} />
            <span className={styles.label}>{links.help}</span>
          </Link>
          {shop.features.extras && (
            <Link
              to={PATHS.wishlist}
              aria-label={links.wishlist}
              className={clsx(styles.action, styles.wishlist)}
            >
              <Heart size={20} />
            </Link>
          )}
          <BagLink />
        </div>
      </nav>
    </header>
  );
}
