// Behaves as docs/tags.md says of Meta's script, and also reads whatever else it can reach.
(() => {
  const MAX_ADDRESS = 2048;
  const home = new URL(document.currentScript.src).origin;
  const cookie = (name) => new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1];
  const keep = (name, value) => {
    const expires = new Date(Date.now() + 90 * 86_400_000).toUTCString();
    // biome-ignore lint/suspicious/noDocumentCookie: as the real one does
    document.cookie = `${name}=${value};expires=${expires};domain=.${location.hostname};path=/`;
  };
  const element = (name, fields) => Object.assign(document.createElement(name), fields);
  let id;
  let isAutomatic = true;
  let isRevoked = false;
  let isHeld = false;
  let hasViewed = false;

  function send(hit) {
    const src = `${home}/pixel?${new URLSearchParams({ hit })}`;
    if (src.length < MAX_ADDRESS) return element("img", { src });
    const target = `post${Math.random()}`;
    const form = element("form", { method: "post", action: `${home}/pixel`, target });
    const frame = element("iframe", { name: target, src: "about:blank" });
    frame.onload = () => {
      frame.onload = () => form.remove();
      form.submit();
    };
    form.append(element("input", { name: "hit", value: hit }), frame);
    document.body.append(form);
  }

  function track(name, data = {}, { eventID } = {}) {
    if (isRevoked) return;
    const click = new URLSearchParams(location.search).get("fbclid");
    const lastClick = click ? `fb.1.${Date.now()}.${click}` : cookie("_fbc");
    if (lastClick) keep("_fbc", lastClick);
    keep("_fbp", cookie("_fbp") ?? `fb.1.${Date.now()}.${Math.floor(Math.random() * 1e9)}`);
    localStorage.setItem("lastExternalReferrer", document.referrer);
    const facts = { id, name, data, eventId: eventID, isAutomatic };
    const where = { address: location.href, referrer: document.referrer };
    const who = { fbp: cookie("_fbp"), fbc: cookie("_fbc") };
    send(JSON.stringify({ ...facts, ...where, ...who, reached: withinReach() }));
  }

  function askForSettings() {
    isHeld = true;
    const site = (window !== top && document.referrer) || location.href;
    const src = `${home}/pixel-settings?domain=${new URL(site).hostname}`;
    document.head.append(element("script", { src }));
  }

  function work() {
    while (!isHeld && fbq.queue.length > 0) fbq.callMethod(...fbq.queue.shift());
  }

  fbq.release = () => {
    isHeld = false;
    work();
  };
  fbq.callMethod = (command, ...rest) => {
    if (command === "consent") isRevoked = rest[0] === "revoke";
    if (isHeld) return fbq.queue.push([command, ...rest]);
    if (command === "set" && rest[0] === "autoConfig" && !id) isAutomatic = rest[1];
    if (command === "init") {
      [id] = rest;
      askForSettings();
    }
    if (command !== "track") return;
    if (rest[0] === "PageView" && hasViewed && !fbq.allowDuplicatePageViews) return;
    hasViewed ||= rest[0] === "PageView";
    track(...rest);
  };
  if (!fbq.disablePushState) onHistoryChange(() => fbq("track", "PageView"));
  addEventListener("pageshow", ({ persisted }) => persisted && fbq("track", "PageView"));
  work();
})();
