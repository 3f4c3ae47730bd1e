import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import { type Destination, PATHS } from "./destinations";
import type { Range } from "./use-ranges";

interface LinkListProps {
  to: (Destination | Range)[];
  className: string | undefined;
}

export function LinkList({ to, className }: LinkListProps): ReactElement {
  const { links } = useMessages();
  const { extras } = usePage().shop.features;
  return (
    <ul className={className}>
      {to
        .filter((name) => extras || name !== "wishlist")
        .map((one) => (typeof one === "string" ? { label: links[one], path: PATHS[one] } : one))
        .map(({ label, path }) => (
          <li key={path}>
            <Link to={path}>{label}</Link>
          </li>
        ))}
    </ul>
  );
}
