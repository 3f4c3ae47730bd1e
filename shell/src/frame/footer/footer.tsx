import { usePage } from "poshak/shared/runtime/page-context";
import { Container } from "poshak/shared/ui/page";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import type { Destination } from "../destinations";
import { LinkList } from "../link-list";
import styles from "./footer.module.css";
import { Newsletter } from "./newsletter";
import { SocialLinks } from "./social-links";

const COLUMNS: ["shop" | "care" | "company", Destination[]][] = [
  ["shop", ["men", "women", "newArrival"]],
  ["care", ["tracking", "returns", "contact"]],
  ["company", ["about", "terms", "privacy"]],
];

export function Footer(): ReactElement {
  const { name, contacts, registration } = usePage().shop;
  const { footer } = useMessages();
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
          {COLUMNS.map(([title, destinations]) => (
            <nav key={title} aria-label={footer[title]}>
              <p className={styles.title}>{footer[title]}</p>
              <LinkList to={destinations} className={styles.links} />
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
