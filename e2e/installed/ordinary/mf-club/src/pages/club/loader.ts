import type { LoaderArgs } from "poshak/shared/page/loader";

export function loader({ params }: LoaderArgs) {
  return { rest: params["*"] };
}
