import "./tailwind.css";
import "./plain.scss";
import { Slot } from "poshak/shared/runtime/slot";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { useState } from "react";
import { createPortal } from "react-dom";
import styles from "./looks.module.scss";
import Star from "./star.svg?react";

export function Looks() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Star role="img" aria-label="Star" className="size-6 animate-spin" />
      <p className="note mt-4 text-sm">Club note</p>
      <p className={styles.boxed}>Club module</p>
      <Slot name="club-extras" className="mt-[8px]" />
      <Button onClick={() => setOpen(true)}>Open</Button>
      {open && (
        <Dialog title="Terms" closeLabel="Close" onClose={() => setOpen(false)}>
          <p className="note">Club dialog</p>
        </Dialog>
      )}
      {open && createPortal(<p className="note">Club portal</p>, document.body)}
    </>
  );
}
