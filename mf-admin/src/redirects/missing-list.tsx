import {
  MISSING_PAGES_API,
  type MissingPage,
  REDIRECTS_API,
  type RedirectInput,
} from "@poshak/admin-contracts/redirects";
import { formatDate } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { counted } from "../kit/counted";
import { Actions, Muted } from "../kit/layout";
import { useAction } from "../kit/use-action";
import styles from "./redirects.module.css";

interface MissingListProps {
  pages: MissingPage[];
  onRedirect(redirect: RedirectInput): void;
}

export function MissingList({ pages, onRedirect }: MissingListProps): ReactElement {
  return (
    <>
      <Muted>
        {pages.length > 0
          ? "The addresses at which visitors most often saw Page Not Found."
          : "Nobody is following a broken link. Any that visitors meet will be listed here."}
      </Muted>
      <ul aria-label="Addresses not found" className={styles.list}>
        {pages.map((page) => (
          <MissingItem
            key={page.id}
            page={page}
            onRedirect={() => onRedirect({ from: page.path, to: "" })}
          />
        ))}
      </ul>
    </>
  );
}

function MissingItem({
  page,
  onRedirect,
}: {
  page: MissingPage;
  onRedirect(): void;
}): ReactElement {
  const { id, path, visits, lastAt, suggestion } = page;
  const { run, busy } = useAction();
  const sendTo = (to: string): Promise<unknown> =>
    adminCall({ method: "POST", path: REDIRECTS_API, body: { from: path, to } });
  const ignore = (): Promise<unknown> =>
    adminCall({ method: "DELETE", path: `${MISSING_PAGES_API}/${id}` });
  return (
    <li>
      <div className={styles.words}>
        <strong>{path}</strong>
        <Muted>{`${counted(visits, "visit")}, the last on ${formatDate(lastAt, "en")}`}</Muted>
        {suggestion && <span>{`Did they mean ${suggestion.name}?`}</span>}
      </div>
      <Actions>
        {suggestion && (
          <Button
            size="small"
            busy={busy}
            onClick={() => run(() => sendTo(suggestion.path), "Redirect saved")}
          >
            Send there
          </Button>
        )}
        <Button variant="secondary" size="small" onClick={onRedirect}>
          Redirect
        </Button>
        <Button variant="secondary" size="small" onClick={() => run(ignore)}>
          Clear
        </Button>
      </Actions>
    </li>
  );
}
