import type { ViewProps } from "poshak/shared/page/loader";
import { Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import type { loader } from "./loader";
import styles from "./view.module.css";

export default function Welcome({ data }: ViewProps<typeof loader>): ReactElement {
  const t = useMessages();
  return (
    <Page>
      <PageMeta title={t.title} />
      <PageHeading title={t.title} />
      <p className={styles.menus}>{t.menus(data.menus)}</p>
    </Page>
  );
}
