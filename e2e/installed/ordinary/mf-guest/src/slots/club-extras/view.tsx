import "./view.css";
import { usePartMessages } from "poshak/shared/runtime/page-context";
import { Slot } from "poshak/shared/runtime/slot";

export default function Guest() {
  const { note } = usePartMessages() as { note: string };
  return (
    <>
      <p className="note">{note}</p>
      <Slot name="guest-extras" />
    </>
  );
}
