import { Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { Choice } from "../../consent/choice";
import { Disclosure } from "../../consent/disclosure";
import { useMessages } from "../../messages/use-messages";

export default function ChoicesPage(): ReactElement {
  const { title } = useMessages();
  return (
    <Page width="text">
      <PageMeta title={title} noindex />
      <PageHeading title={title} />
      <Choice />
      <Disclosure />
    </Page>
  );
}
