import type { ViewProps } from "poshak/shared/page/loader";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate } from "poshak/shared/text/date";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { Link, NavLink } from "react-router-dom";
import { SplitPage } from "../../layout/split-page";
import { useMessages } from "../../messages/use-messages";
import type { Block } from "../../policies/parse-policy";
import type { loader } from "./loader";
import styles from "./view.module.css";

export default function PolicyPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { locale } = usePage();
  const { policies, contact } = useMessages();
  const title = policies.titles[data.policy];
  const [summary] = data.blocks.flatMap((block) => (block.kind === "paragraph" ? block.text : []));
  const siblings = (
    <nav aria-label={policies.label} className={styles.siblings}>
      {Object.entries(policies.titles).map(([policy, name]) => (
        <NavLink key={policy} to={`/${policy}`}>
          {name}
        </NavLink>
      ))}
    </nav>
  );
  return (
    <SplitPage
      title={title}
      text={policies.effective(formatDate(data.effective, locale))}
      aside={siblings}
    >
      <PageMeta title={title} description={summary} />
      <article lang={data.language} className={styles.text}>
        {data.blocks.map(renderBlock)}
      </article>
      <p className={styles.questions}>
        <span>{policies.questions}</span> <Link to="/contact-us">{contact.title}</Link>
      </p>
    </SplitPage>
  );
}

function renderBlock(block: Block, position: number): ReactElement {
  if (block.kind === "list") return <ul key={position}>{block.items.map(renderItem)}</ul>;
  const Element = block.kind === "heading" ? "h2" : "p";
  return <Element key={position}>{block.text}</Element>;
}

function renderItem(item: string, position: number): ReactElement {
  return <li key={position}>{item}</li>;
}
