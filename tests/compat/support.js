// Which of the oldest browsers that we support lack a feature, by MDN's data. A feature is named by its path there.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 16, safari: 16, chrome: 120, firefox: 128 };

// What may be used as it is, and why nobody who lacks it is the worse.
const HARMLESS = {
  "css.at-rules.page": "the browser's own margins do",
  "css.properties.break-after.avoid": "a printed heading may end a page",
  "css.properties.cursor": "a phone has no pointer",
  "css.properties.field-sizing": "growing.js stands in for it",
  "css.properties.forced-color-adjust": "only Windows forces colours",
  "css.properties.overflow-anchor": "Safari anchors no scrolling, so there is none to turn off",
  "css.properties.resize": "a phone has no handle to drag",
  "css.properties.text-wrap": "lines break as they otherwise would",
  "html.elements.datalist": "it only suggests",
  "html.elements.input.capture": "a laptop offers its files instead",
  "html.global_attributes.autocapitalize": "it is a hint to phones' keyboards",
  "html.global_attributes.autofocus": "the field is a tap away",
  "html.global_attributes.autocorrect": "it is a hint to phones' keyboards",
};

const version = (text) => parseFloat(String(text).replace("≤", ""));
const isPlain = (each) => !each.prefix && !each.alternative_name && !each.flags;

export const feature = (path) => path.split(".").reduce((node, key) => (Object.hasOwn(node ?? {}, key) ? node[key] : undefined), data);

// A few words on the first browser that lacks it, or nothing if all have it.
export function lack(path) {
  const support = feature(path)?.__compat?.support;
  if (!support || Object.keys(HARMLESS).some((each) => `${path}.`.startsWith(`${each}.`))) return;
  for (const [browser, oldest] of Object.entries(OLDEST)) {
    const first = Math.min(...[support[browser]].flat().filter(isPlain).map((each) => version(each.version_added) || Infinity));
    const { name } = data.browsers[browser];
    if (first > oldest) return first === Infinity ? `is not in ${name}` : `needs ${name} ${first}, and we support ${oldest}`;
  }
}

// The faults among uses, each of which is { line, path, advice }.
export const faults = (uses) =>
  uses.filter(({ path }) => lack(path)).map(({ line, path, advice }) => `${line}: ${path} ${lack(path)}. ${advice}`);
