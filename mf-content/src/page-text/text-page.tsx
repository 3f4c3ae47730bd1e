import type { ShownText } from "poshak/shared/api/own-page";
import { Breadcrumb } from "poshak/shared/ui/breadcrumb";
import { Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { PageText } from "./page-text";
import styles from "./page-text.module.css";

interface TextPageProps {
  title: string;
  text: ShownText;
  /** The canonical one, if the address on screen may be spelled otherwise. */
  path?: string;
}

/** A page that is all the owner's writing, in one column. */
export function TextPage({ title, text, path }: TextPageProps): ReactElement {
  const { home, breadcrumb } = useMessages();
  return (
    <Page>
      <PageMeta title={title} description={text.description} path={path} />
      <Breadcrumb label={breadcrumb} items={[{ label: home, to: "/" }, { label: title }]} />
      <div className={styles.column}>
        <PageHeading title={title} />
        <PageText text={text} />
      </div>
    </Page>
  );
}
