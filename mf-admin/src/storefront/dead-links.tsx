import type { Draft } from "@poshak/admin-contracts/documents";
import { DEAD_LINKS_API, deadLinksSchema } from "@poshak/admin-contracts/redirects";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { Item, ItemList } from "../kit/item-list";
import { Muted, Panel } from "../kit/layout";

/** Asked for after the page shows, since each link is tried, and again when `draft` is published. */
export function DeadLinks({ draft }: { draft: Draft }): ReactElement | null {
  const { value: links = [] } = useFetched(draft, () =>
    adminCall({ path: DEAD_LINKS_API }, deadLinksSchema),
  );
  if (links.length === 0) return null;
  return (
    <Panel
      title="Links that lead nowhere"
      text="Shoppers who follow these see Page Not Found. Change the link, or add a redirect."
    >
      <ItemList>
        {links.map(({ place, link }) => (
          <Item key={place + link}>
            {place}
            <Muted>{link}</Muted>
          </Item>
        ))}
      </ItemList>
    </Panel>
  );
}
