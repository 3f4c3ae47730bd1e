import clsx from "clsx";
import { CircleHelp, Heart, Search } from "lucide-react";
import { usePage } from "poshak/shared/runtime/page-context";
import { Slot } from "poshak/shared/runtime/slot";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../../messages/use-messages";
import { PATHS } from "../destinations";
import { LinkList } from "../link-list";
import { type Range, useRanges } from "../use-ranges";
import { BagLink } from "./bag-link";
import styles from "./header.module.css";
import { LanguageSwitch } from "./language-switch";
import { MenuButton } from "./menu-button";

/** About as many letters as fit beside the logo on the narrowest desktop, with three for a gap. */
const ROOM = 36;
/** As many letters as a phone's header holds on one line, in the widest look. */
const SHORT_NAME = 7;

/** Links that would crowd the bar get a row of their own, which scrolls away with the page. */
export function Header(): ReactElement {
  const { header } = useMessages();
  const { menus, section } = useRanges();
  const ranges = [...menus, ...section];
  const isCrowded = ranges.reduce((sum, { label }) => sum + label.length + 3, 0) > ROOM;
  if (!isCrowded) {
    return (
      <header className={styles.header}>
        <Bar ranges={ranges} />
      </header>
    );
  }
  return (
    <header className={styles.rows}>
      <div className={styles.header}>
        <Bar ranges={[]} />
      </div>
      <nav aria-label={header.ranges} className={styles.row}>
        <LinkList to={ranges} className={styles.ranges} />
      </nav>
    </header>
  );
}

function Bar({ ranges }: { ranges: Range[] }): ReactElement {
  const { shop } = usePage();
  const { header, links } = useMessages();
  return (
    <nav aria-label={header.navigation} className={styles.bar}>
      <div className={styles.start}>
        <MenuButton />
        <LinkList to={ranges} className={styles.ranges} />
        <div className={styles.more}>
          <Slot name="nav-links" className={styles.ranges} />
        </div>
      </div>
      <Link to="/" className={clsx(styles.logo, shop.name.length > SHORT_NAME && styles.long)}>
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
        <Slot name="header-actions" className={styles.filler} />
        <BagLink />
      </div>
    </nav>
  );
}
