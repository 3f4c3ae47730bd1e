import { usePage } from "poshak/shared/runtime/page-context";
import { Slot } from "poshak/shared/runtime/slot";
import { JsonLd } from "poshak/shared/ui/json-ld";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { VisuallyHidden } from "poshak/shared/ui/visually-hidden";
import type { ReactElement, ReactNode } from "react";
import { AreaFailure } from "../app/area-fallbacks";
import { Newsletter } from "../frame/footer/newsletter";
import { useMessages } from "../messages/use-messages";
import { HOME_FOLDER, type Screen } from "../screen/screen";
import { SlotFillers } from "../slots/slot-fillers";
import type { HomeLayout, Row } from "./arrange";
import styles from "./home.module.css";

/** The page of a shop that has no blocks is its four slots. */
export function Home(screen: Screen): ReactElement {
  const { shop, origin } = usePage();
  const { home } = useMessages();
  // A shop that could not be reached may turn out to have none.
  const outcome = shop.features.blocks ? screen.home : undefined;
  if (outcome && outcome.status !== "ready") {
    return <AreaFailure area={{ part: "shell", folder: HOME_FOLDER, outcome }} />;
  }
  const layout = outcome?.data as HomeLayout | undefined;
  const meta = layout ?? home;
  return (
    <>
      <PageMeta {...meta} />
      <JsonLd data={{ "@type": "WebSite", name: shop.name, url: `${origin}/` }} />
      <h1>
        <VisuallyHidden>{`${shop.name}: ${meta.title}`}</VisuallyHidden>
      </h1>
      {layout?.rows.map(drawRow) ?? (
        <>
          <Slot name="home-video" />
          <Slot name="home-new-arrival" />
          <Slot name="home-why-us" />
          <Slot name="home-blocks" deferred />
        </>
      )}
    </>
  );
}

function drawRow(row: Row): ReactNode {
  if ("slot" in row) return <SlotFillers key={row.key} {...row.slot} />;
  return (
    <section key={row.key} className={styles.newsletter} data-newsletter>
      <Newsletter {...row.newsletter} variant="primary" />
    </section>
  );
}
