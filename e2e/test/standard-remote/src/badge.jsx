import { useId } from "react";
import "./stamps.css";

export default function Badge({ params }) {
  return <p className="stamps" id={useId()}>{`${params.sku} earns a stamp`}</p>;
}
