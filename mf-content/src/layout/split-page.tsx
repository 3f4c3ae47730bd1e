import { Breadcrumb } from "poshak/shared/ui/breadcrumb";
import { Page, PageHeading } from "poshak/shared/ui/page";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./split-page.module.css";

interface SplitPageProps {
  title: string;
  text?: string | undefined;
  /** Goes under the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

/** The heading on the left and the page's matter on the right; one column on phones. */
export function SplitPage({ title, text, aside, children }: SplitPageProps): ReactElement {
  const { home, breadcrumb } = useMessages();
  return (
    <Page>
      <Breadcrumb label={breadcrumb} items={[{ label: home, to: "/" }, { label: title }]} />
      <div className={styles.split}>
        <div className={styles.lead}>
          <PageHeading title={title} text={text} />
          {aside}
        </div>
        <div className={styles.matter}>{children}</div>
      </div>
    </Page>
  );
}
