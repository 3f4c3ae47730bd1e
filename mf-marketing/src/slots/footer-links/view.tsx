import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../../messages/use-messages";

export default function ChoicesLink(): ReactElement {
  return <Link to="/advert-choices">{useMessages().title}</Link>;
}
