import { DRAFT_VIEW } from "@poshak/admin-contracts/documents";
import { ArrowLeft } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { Notice } from "poshak/shared/ui/notice";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { Muted } from "../../kit/layout";
import { isAdminPath } from "../../sign-in/admin-path";
import { STOREFRONT } from "../../storefront/addresses";
import styles from "../../storefront/preview/preview.module.css";
import { ShopPreview } from "../../storefront/preview/shop-preview";
import { PublishButton } from "../../storefront/publish-button";
import { RestoreButton } from "../../storefront/restore-button";
import type { loader } from "./loader";

export default function PreviewPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { draft, version, published, refusal } = data;
  const from = useSearchParams()[0].get("from") ?? "";
  const draftTitle = draft.changes.length > 0 ? "Draft" : "Published shop";
  return (
    <main aria-label="Preview" className={styles.page}>
      <PageMeta title="Preview" noindex />
      <div className={styles.heading}>
        <Link to={isAdminPath(from) ? from : STOREFRONT.to} className={styles.back}>
          <ArrowLeft size={20} role="img" aria-label="Close the preview" />
        </Link>
        <div className={styles.words}>
          <h1>{version ? `Version ${version.id}` : draftTitle}</h1>
          <Muted>Orders here are test orders</Muted>
        </div>
        {!version && <PublishButton draft={draft} />}
        {version && published && <RestoreButton {...{ version, published, draft }} />}
      </div>
      {refusal ? (
        <Notice tone="warning" className={styles.notice}>
          {refusal}
        </Notice>
      ) : (
        <ShopPreview
          key={(version ?? draft).revision}
          view={version ? String(version.id) : DRAFT_VIEW}
        />
      )}
    </main>
  );
}
