import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { CardList } from "../../storefront/card-list";
import { DIRECT_CARDS, DRAFTED_CARDS } from "../../storefront/cards";
import { DeadLinks } from "../../storefront/dead-links";
import { DraftBar } from "../../storefront/draft-bar";
import { DraftChanges } from "../../storefront/draft-changes";
import type { loader } from "./loader";

export default function StorefrontPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, draft } = data;
  return (
    <AdminPage staff={staff} title="Storefront" text="How your shop looks, and what it says.">
      <DraftBar draft={draft} />
      {draft.changes.length > 0 && <DraftChanges draft={draft} />}
      <DeadLinks draft={draft} />
      <CardList title="Draft, then publish" cards={DRAFTED_CARDS} />
      <CardList title="Live as soon as you save" cards={DIRECT_CARDS} />
    </AdminPage>
  );
}
