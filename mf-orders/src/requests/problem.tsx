import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";

function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: "nearest" });
}

export function Problem({ text }: { text: string | undefined }): ReactElement | null {
  if (!text) return null;
  return (
    <Notice ref={reveal} role="alert" tone="danger">
      {text}
    </Notice>
  );
}
