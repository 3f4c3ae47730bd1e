import { useEffect } from "react";

/** Asks before a link, a reload or closing the tab throws away what was typed. */
export function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const onUnload = (event: BeforeUnloadEvent): void => {
      event.preventDefault();
      event.returnValue = "unsaved";
    };
    const onClick = (event: MouseEvent): void => {
      const leaves = (event.target as Element).closest("a[href^='/']:not([target], [download])");
      if (leaves && !window.confirm("Leave without saving your changes?")) event.preventDefault();
    };
    window.addEventListener("beforeunload", onUnload);
    document.addEventListener("click", onClick, true);
    return () => {
      window.removeEventListener("beforeunload", onUnload);
      document.removeEventListener("click", onClick, true);
    };
  }, [unsaved]);
}
