import type { Block } from "@poshak/admin-contracts/home";
import type { HomeSources } from "@poshak/admin-contracts/home-sources";
import { photoAt } from "poshak/shared/contracts/photos";
import type { ReactElement } from "react";
import { nameBlock, whyAbsent } from "./describe-block";
import styles from "./home.module.css";
import { KINDS } from "./kinds";

export function BlockSummary(props: {
  block: Block;
  sources: HomeSources;
  isFaulty?: boolean;
}): ReactElement {
  const { block, sources, isFaulty } = props;
  const Icon = KINDS[block.kind].icon;
  const picture = "picture" in block && block.picture;
  const absence = whyAbsent(block, sources, Date.now());
  return (
    <>
      <span className={styles.thumb}>
        {picture ? <img src={photoAt(picture, 200)} alt="" /> : <Icon size={20} />}
      </span>
      <span>
        <span className={styles.name}>{nameBlock(block, sources)}</span>{" "}
        {isFaulty && <span className={styles.fault}>Needs a correction</span>}
        {absence && <span className={styles.absence}>{`Not shown · ${absence}`}</span>}
      </span>
    </>
  );
}
