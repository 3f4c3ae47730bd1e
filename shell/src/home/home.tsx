import { usePage } from "poshak/shared/runtime/page-context";
import { JsonLd } from "poshak/shared/ui/json-ld";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { VisuallyHidden } from "poshak/shared/ui/visually-hidden";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../messages/use-messages";

interface HomeProps {
  slot(name: "home-video" | "home-new-arrival" | "home-why-us"): ReactNode;
}

export function Home({ slot }: HomeProps): ReactElement {
  const { shop, origin } = usePage();
  const { title, description } = useMessages().home;
  return (
    <>
      <PageMeta title={title} description={description} />
      <JsonLd data={{ "@type": "WebSite", name: shop.name, url: `${origin}/` }} />
      <h1>
        <VisuallyHidden>{`${shop.name}: ${title}`}</VisuallyHidden>
      </h1>
      {slot("home-video")}
      {slot("home-new-arrival")}
      {slot("home-why-us")}
    </>
  );
}
