import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { TextPage } from "../../page-text/text-page";
import type { loader } from "./loader";

export default function OwnPage({ data }: ViewProps<typeof loader>): ReactElement {
  return <TextPage {...data} />;
}
