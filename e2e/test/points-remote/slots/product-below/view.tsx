import type { ViewProps } from "poshak/shared/page/loader";
import type { loader } from "./loader";

export default function Earning({ data }: ViewProps<typeof loader>) {
  return <p>{`Earn ${data} points`}</p>;
}
