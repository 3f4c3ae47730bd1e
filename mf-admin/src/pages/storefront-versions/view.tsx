import { KEPT_VERSIONS, type Version } from "@poshak/admin-contracts/documents";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDateTime } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { ItemList } from "../../kit/item-list";
import { Actions, Muted, Panel } from "../../kit/layout";
import { previewPage, STOREFRONT, VERSIONS_PAGE } from "../../storefront/addresses";
import { describeChanges } from "../../storefront/describe-changes";
import { RestoreButton } from "../../storefront/restore-button";
import type { loader } from "./loader";
import styles from "./view.module.css";

export default function VersionsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, draft, versions } = data;
  const [published] = versions;
  return (
    <AdminPage
      staff={staff}
      title="Versions"
      text="A version holds your home page, announcement, pages and look. It does not hold products, prices, menus or settings."
      back={STOREFRONT}
      narrow
    >
      <Panel title="Newest first" text={`The last ${KEPT_VERSIONS} are kept.`}>
        <ItemList>
          {versions.map((version) => (
            <li key={version.id} className={styles.version}>
              <div className={styles.words}>
                Version {version.id} {version === published && <Badge tone="success">Live</Badge>}
                <Muted>
                  {version.at === null ? "As the shop began" : formatDateTime(version.at, "en")}
                </Muted>
                {version.by !== null && <Muted>{story(version)}</Muted>}
              </div>
              <Actions>
                <LinkButton
                  variant="secondary"
                  size="small"
                  to={previewPage({ version: version.id, from: VERSIONS_PAGE })}
                >
                  Preview
                </LinkButton>
                {published && <RestoreButton {...{ version, published, draft }} />}
              </Actions>
            </li>
          ))}
        </ItemList>
      </Panel>
    </AdminPage>
  );
}

function story({ by, restoredFrom, changes }: Version): string {
  const deed = restoredFrom === null ? "published" : `restored version ${restoredFrom}`;
  return `${by} ${deed}: ${describeChanges(changes)}`;
}
