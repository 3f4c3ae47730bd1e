import { useNeeds, usePage } from "poshak/shared/runtime/page-context";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { type ComponentType, type ReactNode, useContext, useEffect } from "react";
import { type Params, UNSAFE_RouteContext } from "react-router-dom";
import { JoinedRouter, type Router } from "./joined-router";

/** What a component that knows nothing of the kit is given. */
export interface StandardProps {
  params: Params;
  locale: string;
  settings: object;
}

interface Props {
  Component: ComponentType<StandardProps>;
  router: Router | undefined;
  /** A page's, by language. */
  title: Record<string, string> | undefined;
  /** A slot's. */
  params: Params | undefined;
}

export function StandardView({ Component, router, title, params }: Props): ReactNode {
  const { locale } = usePage();
  const { settings } = useNeeds();
  const route = useContext(UNSAFE_RouteContext).matches.at(-1);
  const content = (
    <Component params={params ?? route?.params ?? {}} locale={locale} settings={settings} />
  );
  return (
    <>
      {title && <Meta title={title[locale] ?? ""} />}
      {router ? <JoinedRouter router={router}>{content}</JoinedRouter> : content}
    </>
  );
}

/** Takes over from the title that the server wrote. */
function Meta({ title }: { title: string }): ReactNode {
  useEffect(() => document.querySelector("title[data-standard]")?.remove(), []);
  return <PageMeta title={title} />;
}
