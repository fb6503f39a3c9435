// Runs first in every page, as WebKit's driver does not report errors. The storage outlasts a page.

window.faults = () => JSON.parse(localStorage.getItem("faults") ?? "[]");

{
  const note = (fault) =>
    localStorage.setItem("faults", JSON.stringify([...window.faults(), `${location.pathname}: ${fault}`]));

  addEventListener("error", (event) => note(`${event.message} at ${event.filename}:${event.lineno}`));
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} at ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) =>
    note(`${event.violatedDirective} forbids ${event.blockedURI}`),
  );
}
