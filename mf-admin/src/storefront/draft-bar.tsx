import type { Draft } from "@poshak/admin-contracts/documents";
import clsx from "clsx";
import { Button, LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useLocation } from "react-router-dom";
import { counted } from "../kit/counted";
import { previewPage } from "./addresses";
import styles from "./draft-bar.module.css";
import { PublishButton } from "./publish-button";

interface DraftBarProps {
  draft: Draft;
  /** The page of the shop that Preview opens. */
  path?: string;
  /** The page holds changes that are not in the draft yet. */
  unsaved?: boolean;
}

/** The draft's state, Preview and Publish, for the top of each page that edits it. */
export function DraftBar({ draft, path, unsaved = false }: DraftBarProps): ReactElement {
  const { pathname, search } = useLocation();
  const count = draft.changes.length;
  const state = count > 0 ? counted(count, "unpublished change") : "Everything is published";
  return (
    <section aria-label="Draft" className={styles.bar}>
      <p className={clsx(styles.state, (unsaved || count > 0) && styles.pending)}>
        {unsaved ? "Save to preview or publish" : state}
      </p>
      <div className={styles.buttons}>
        {unsaved ? (
          <Button variant="secondary" size="small" disabled>
            Preview
          </Button>
        ) : (
          <LinkButton
            variant="secondary"
            size="small"
            to={previewPage({ path, from: pathname + search })}
          >
            Preview
          </LinkButton>
        )}
        <PublishButton draft={draft} disabled={unsaved} />
      </div>
    </section>
  );
}
