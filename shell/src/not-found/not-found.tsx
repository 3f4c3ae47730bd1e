import { usePage } from "poshak/shared/runtime/page-context";
import { localDigits } from "poshak/shared/text/number";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./not-found.module.css";

export function NotFound(): ReactElement {
  const { notFound, links } = useMessages();
  return (
    <div className={styles.page}>
      <PageMeta title={notFound.title} noindex />
      <p className={styles.code}>{localDigits(404, usePage().locale)}</p>
      <EmptyState heading="h1" title={notFound.title} text={notFound.text} className={styles.state}>
        <LinkButton to="/">{notFound.goHome}</LinkButton>
        <LinkButton to="/search" variant="secondary">
          {links.search}
        </LinkButton>
      </EmptyState>
    </div>
  );
}
