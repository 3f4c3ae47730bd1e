import type { ViewProps } from "poshak/shared/page/loader";
import { usePage } from "poshak/shared/runtime/page-context";
import { Slot } from "poshak/shared/runtime/slot";
import { formatDate } from "poshak/shared/text/date";
import { JsonLd } from "poshak/shared/ui/json-ld";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { Link, NavLink } from "react-router-dom";
import { SplitPage } from "../../layout/split-page";
import { useMessages } from "../../messages/use-messages";
import { PageText } from "../../page-text/page-text";
import type { loader } from "./loader";
import { storeData } from "./store-data";
import styles from "./view.module.css";

export default function PolicyPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { locale, shop, origin } = usePage();
  const { policies, contact } = useMessages();
  const title = policies.titles[data.policy];
  const date = data.effective && formatDate(data.effective, locale);
  const siblings = (
    <nav aria-label={policies.label} className={styles.siblings}>
      {Object.entries(policies.titles).map(([policy, name]) => (
        <NavLink key={policy} to={`/${policy}`}>
          {name}
        </NavLink>
      ))}
    </nav>
  );
  return (
    <SplitPage title={title} text={date ? policies.effective(date) : undefined} aside={siblings}>
      <PageMeta title={title} description={data.text.description} />
      {shop.promises && data.policy !== "privacy-policy" && (
        <JsonLd data={storeData(shop.name, origin, shop.promises)} />
      )}
      <PageText text={data.text} />
      {data.policy === "privacy-policy" && <Slot name="privacy-below" />}
      <p className={styles.questions}>
        <span>{policies.questions}</span> <Link to="/contact-us">{contact.title}</Link>
      </p>
    </SplitPage>
  );
}
