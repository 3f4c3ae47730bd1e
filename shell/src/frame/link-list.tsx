import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import { type Destination, PATHS } from "./destinations";

interface LinkListProps {
  to: Destination[];
  className: string | undefined;
  onFollow?(): void;
}

export function LinkList({ to, className, onFollow }: LinkListProps): ReactElement {
  const { links } = useMessages();
  const { extras } = usePage().shop.features;
  return (
    <ul className={className}>
      {to
        .filter((name) => extras || name !== "wishlist")
        .map((name) => (
          <li key={name}>
            <Link to={PATHS[name]} onClick={onFollow}>
              {links[name]}
            </Link>
          </li>
        ))}
    </ul>
  );
}
