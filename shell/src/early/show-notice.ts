const NOTICE_MS = 4000;

/** Stands in for the toaster, outside the tree that React will hydrate. `frame/early-notice.css` styles it. */
export function showNotice(text: string): void {
  const notice = Object.assign(document.createElement("p"), { textContent: text });
  notice.setAttribute("role", "alert");
  notice.setAttribute("data-early-notice", "");
  document.body.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
