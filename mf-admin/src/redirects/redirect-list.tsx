import {
  REDIRECT_LIMITS,
  REDIRECTS_API,
  REDIRECTS_PER_PAGE,
  type Redirect,
  type Redirects,
} from "@poshak/admin-contracts/redirects";
import { CornerDownRight } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { counted } from "../kit/counted";
import { Filters, SearchBox, useFilter } from "../kit/filters";
import { Actions, Muted } from "../kit/layout";
import { Pager } from "../kit/pager";
import styles from "./redirects.module.css";

interface RedirectListProps {
  redirects: Redirects;
  onEdit(redirect: Redirect): void;
}

export function RedirectList({ redirects, onEdit }: RedirectListProps): ReactElement {
  const { items, total, importedProducts } = redirects;
  const isSearch = useFilter("q").value !== "";
  return (
    <>
      {importedProducts > 0 && (
        <Notice>
          {`The old links of ${counted(importedProducts, "imported product")} and their categories work already. They need no redirect here.`}
        </Notice>
      )}
      {(total > 0 || isSearch) && (
        <Filters>
          <SearchBox label="Search redirects" longest={REDIRECT_LIMITS.typed} />
        </Filters>
      )}
      {total === 0 && <Muted>{isSearch ? "No redirect matches." : "No redirects yet."}</Muted>}
      <ul aria-label="Redirects" className={styles.list}>
        {items.map((redirect) => (
          <RedirectItem key={redirect.id} redirect={redirect} onEdit={() => onEdit(redirect)} />
        ))}
      </ul>
      <Pager total={total} pageSize={REDIRECTS_PER_PAGE} />
    </>
  );
}

function RedirectItem({ redirect, onEdit }: { redirect: Redirect; onEdit(): void }): ReactElement {
  const { id, from, to, endsAt, fault } = redirect;
  return (
    <li>
      <div className={styles.words}>
        <strong>{from}</strong>
        <span className={styles.target}>
          <CornerDownRight size={16} role="img" aria-label="leads to" />
          {to}
        </span>
        {endsAt && <Muted>{`Visitors go straight on to ${endsAt}`}</Muted>}
        {fault && <Notice tone="warning">{fault}</Notice>}
      </div>
      <Actions>
        <Button variant="secondary" size="small" onClick={onEdit}>
          Edit
        </Button>
        <ConfirmButton
          variant="secondary"
          title="Remove this redirect?"
          text="Visitors who follow the old link will no longer be sent on by it."
          confirmLabel="Remove"
          doneMessage="Redirect removed"
          onConfirm={() => adminCall({ method: "DELETE", path: `${REDIRECTS_API}/${id}` })}
        >
          Remove
        </ConfirmButton>
      </Actions>
    </li>
  );
}
