import type { FillerProps } from "poshak/shared/page/loader";
import type { ReactNode } from "react";
import { Shelves } from "../../suggestions/shelves";
import type { loader } from "./loader";

export default function OrderBelow({ data }: FillerProps<typeof loader>): ReactNode {
  return data && <Shelves suggestions={data} />;
}
