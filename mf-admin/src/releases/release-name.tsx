import type { NotedRelease } from "@poshak/admin-contracts/releases";
import { GitCommitHorizontal } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./release-name.module.css";

const WHOLE_HASH = /^[\da-f]{40,}$/;

/** What the team said of a release, over its id and commit. */
export function ReleaseName({ release, commit, message }: NotedRelease): ReactElement {
  return (
    <div className={styles.name}>
      {message && <p>{message}</p>}
      <p className={styles.ids}>
        <code>{release}</code>
        {commit && (
          <code title={commit}>
            <GitCommitHorizontal size={14} role="img" aria-label="Commit" />
            {WHOLE_HASH.test(commit) ? commit.slice(0, 8) : commit}
          </code>
        )}
      </p>
    </div>
  );
}
