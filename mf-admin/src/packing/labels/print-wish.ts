/** Whether the address asks for the print dialog. It asks once: a reload or Back prints nothing. */
export function takePrintWish(): boolean {
  const address = location.href.replace(/&print=?(?=&|$)/, "");
  if (address === location.href) return false;
  history.replaceState(history.state, "", address);
  return true;
}
