import { linkLabel } from "poshak/shared/contracts/menus";
import { usePage } from "poshak/shared/runtime/page-context";
import { Slot } from "poshak/shared/runtime/slot";
import { Container } from "poshak/shared/ui/page";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import type { Destination } from "../destinations";
import { LinkList } from "../link-list";
import { type Range, useRanges } from "../use-ranges";
import styles from "./footer.module.css";
import { Newsletter } from "./newsletter";
import { SocialLinks } from "./social-links";

type Column = ["shop" | "care" | "company", (Destination | Range)[]];

const CARE: Column = ["care", ["tracking", "returns", "contact"]];

export function Footer(): ReactElement {
  const { shop, locale } = usePage();
  const { name, contacts, registration, pages = [] } = shop;
  const { footer } = useMessages();
  const { menus, section } = useRanges();
  const goods: Column = ["shop", [...menus, ...section]];
  const own = pages.map((page) => ({ label: linkLabel(page, locale), path: page.path }));
  const company: Column = ["company", ["about", ...own, "terms", "privacy"]];
  const columns = [goods, CARE, company].filter(([, links]) => links.length > 0);
  const particulars = [
    `© ${name}`,
    contacts.address,
    registration.tradeLicence && footer.tradeLicence(registration.tradeLicence),
    registration.dbid && footer.dbid(registration.dbid),
  ];
  return (
    <footer className={styles.footer} data-below-fold>
      <Container className={styles.top}>
        <Newsletter />
        <div className={styles.columns}>
          {columns.map(([title, destinations]) => (
            <nav key={title} aria-label={footer[title]}>
              <p className={styles.title}>{footer[title]}</p>
              <LinkList to={destinations} className={styles.links} />
              {title === "company" && <Slot name="footer-links" className={styles.links} />}
            </nav>
          ))}
        </div>
      </Container>
      <Container>
        <div className={styles.bottom}>
          <SocialLinks />
          <p>{particulars.filter(Boolean).join(" · ")}</p>
        </div>
      </Container>
    </footer>
  );
}
