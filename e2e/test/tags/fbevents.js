// Behaves as Meta documents its script, and also reads whatever else it can reach.
(() => {
  const home = new URL(document.currentScript.src).origin;
  const cookie = (name) => new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1];
  const keep = (name, value) => {
    const expires = new Date(Date.now() + 90 * 86_400_000).toUTCString();
    // biome-ignore lint/suspicious/noDocumentCookie: as the real one does
    document.cookie = `${name}=${value};expires=${expires};domain=.${location.hostname};path=/`;
  };
  let id;
  let isAutomatic = true;
  let isRevoked = false;
  let hasViewed = false;

  function track(name, data = {}, { eventID } = {}) {
    if (isRevoked) return;
    const click = new URLSearchParams(location.search).get("fbclid");
    if (click) keep("_fbc", `fb.1.${Date.now()}.${click}`);
    keep("_fbp", cookie("_fbp") ?? `fb.1.${Date.now()}.${Math.floor(Math.random() * 1e9)}`);
    localStorage.setItem("lastExternalReferrer", document.referrer);
    const facts = { id, name, data, eventId: eventID, isAutomatic };
    const where = { address: location.href, referrer: document.referrer };
    const who = { fbp: cookie("_fbp"), fbc: cookie("_fbc") };
    const hit = { ...facts, ...where, ...who, reached: withinReach() };
    navigator.sendBeacon(`${home}/pixel`, JSON.stringify(hit));
  }

  fbq.callMethod = (command, ...rest) => {
    if (command === "set" && rest[0] === "autoConfig" && !id) isAutomatic = rest[1];
    if (command === "init") [id] = rest;
    if (command === "consent") isRevoked = rest[0] === "revoke";
    if (command !== "track") return;
    if (rest[0] === "PageView" && hasViewed && !fbq.allowDuplicatePageViews) return;
    hasViewed ||= rest[0] === "PageView";
    track(...rest);
  };
  if (!fbq.disablePushState) onHistoryChange(() => track("PageView"));
  for (const call of fbq.queue.splice(0)) fbq.callMethod(...call);
})();
