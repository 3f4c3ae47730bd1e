import type { Block } from "@poshak/admin-contracts/home";
import type { HomeSources } from "@poshak/admin-contracts/home-sources";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Panel } from "../kit/layout";
import { BlockSummary } from "./block-summary";
import styles from "./home.module.css";

const FROM_GOODS =
  "It is made from your goods, and follows them. To change it, start from its blocks.";
const WITH_DEMO =
  "Shoppers see the demo's page until you remove the demo, or start from these blocks.";

export function AutomaticPage(props: {
  blocks: Block[];
  sources: HomeSources;
  onTakeOver(): void;
}): ReactElement {
  return (
    <Panel title="The shop arranges this page" text={props.sources.isDemo ? WITH_DEMO : FROM_GOODS}>
      <Button onClick={props.onTakeOver}>Arrange it myself</Button>
      <ol className={styles.kinds}>
        {props.blocks.map((block) => (
          <li key={block.id} className={styles.summary}>
            <BlockSummary block={block} sources={props.sources} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
