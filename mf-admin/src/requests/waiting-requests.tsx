import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";

export function WaitingRequests({ count }: { count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <Notice tone="warning">
      <Link to="/admin/requests">{`${counted(count, "request")} from customers to see to`}</Link>
    </Notice>
  );
}
