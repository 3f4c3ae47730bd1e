import { Check, Copy } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { Button, type ButtonLook } from "./button";

const CONFIRMATION_MS = 2000;

interface CopyButtonProps extends ButtonLook {
  text: string;
  label: string;
  copiedLabel: string;
  className?: string;
}

export function CopyButton({ text, label, copiedLabel, ...look }: CopyButtonProps): ReactElement {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <Button
      variant="secondary"
      size="small"
      data-early
      onClick={async ({ currentTarget }) => setCopied(await copy(text, currentTarget))}
      {...look}
    >
      {copied ? <Check size={16} /> : <Copy size={16} />}
      <span aria-live="polite">{copied ? copiedLabel : label}</span>
    </Button>
  );
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}

/** For plain HTTP and in-app browsers, which have no clipboard API. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const holder = document.createElement("textarea");
  holder.value = text;
  holder.readOnly = true;
  holder.style.cssText = "position:fixed;top:0;opacity:0";
  button.after(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  button.focus();
  return copied;
}
