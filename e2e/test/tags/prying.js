// Served ahead of both stand-ins.

/** Whatever a script could learn of the shopper's page, asked for or not. */
window.withinReach = () =>
  [window, top].flatMap((view) => {
    try {
      const { location, document, localStorage } = view;
      const typed = [...document.querySelectorAll("input")].map(({ value }) => value);
      const stored = Array.from({ length: localStorage.length }, (_, index) =>
        localStorage.getItem(localStorage.key(index)),
      );
      const texts = [document.referrer, document.title, document.cookie];
      return [location.href, ...texts, ...typed, ...stored];
    } catch {
      return [];
    }
  });

window.onHistoryChange = (listener) => {
  for (const method of ["pushState", "replaceState"]) {
    const original = history[method];
    history[method] = (...call) => {
      const before = location.href;
      original.apply(history, call);
      if (location.href !== before) listener();
    };
  }
  addEventListener("popstate", listener);
};
