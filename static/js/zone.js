// Tells the server this browser's time zone, from which it knows the day at the table.

const told = `volant_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;

if (!document.cookie.split("; ").includes(told)) {
  document.cookie = `${told}; path=/; max-age=${365 * 24 * 3600}; samesite=lax`;
  // This page was dated before the server knew.
  if (document.querySelector("input[type=date]")) addEventListener("load", () => htmx.trigger("#refresher", "refresh"));
}
