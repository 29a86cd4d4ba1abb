// The features that a stylesheet uses with no fallback.

import { parse, walk } from "css-tree";
import { feature, lack } from "./support.js";

const FALL_BACK = "Put a plainer or -webkit- declaration of the property before it, or put it under @supports.";
const DO_WITHOUT = "The whole rule would be dropped, so write it another way, or put it under @supports.";
const RANGES = "Write (min-width: 58rem) or (max-width: 57.99rem).";
const LINE_ONLY = "Give only the line here, and the rest in text-decoration-color, -style and -thickness.";
const FUNCTIONS = ["", "color.", "image.", "gradient.", "basic-shape.", "easing-function.", "transform-function."];

function featuresOfValue(property, value) {
  const paths = [`css.properties.${property}`];
  const parts = value.children?.toArray() ?? [];
  if (property === "content" && parts.some((part) => part.type === "Operator" && part.value.trim() === "/")) {
    paths.push("css.properties.content.alt_text");
  }
  if (property === "text-decoration" && parts.some((part) => !feature(`css.properties.text-decoration-line.${part.name}`))) {
    paths.push("css.properties.text-decoration.includes_color-and-style");
  }
  for (const part of parts) if (part.type === "Identifier") paths.push(`css.properties.${property}.${part.name}`);
  walk(value, (node) => {
    if (node.type === "Dimension") paths.push(`css.types.length.${node.unit}`);
    if (node.type !== "Function") return;
    paths.push(...FUNCTIONS.map((family) => `css.types.${family}${node.name}`));
    if (node.children.first?.name === "from") paths.push(`css.types.color.${node.name}.relative_syntax`);
  });
  return paths;
}

function hasFallback(declaration, block) {
  const before = block.children.toArray().filter((each) => each.loc.start.offset < declaration.loc.start.offset);
  const isKnown = !lack(`css.properties.${declaration.property}`);
  return before.some(({ property }) => property === `-webkit-${declaration.property}` || (isKnown && property === declaration.property));
}

export function usesInStyles(text) {
  const uses = [];
  const onParseError = (error) => uses.push({ line: error.line, path: "css.selectors.nesting", advice: `Or: ${error.message}.` });
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    const use = (path, advice = DO_WITHOUT) => uses.push({ line: node.loc.start.line, path, advice });
    const inMedia = this.atrule?.name === "media" && this.atrulePrelude;
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (["Rule", "Atrule"].includes(node.type) && this.rule) use("css.selectors.nesting");
    if (node.type === "Atrule") use(`css.at-rules.${node.name}`);
    if (["PseudoClassSelector", "PseudoElementSelector"].includes(node.type) && !node.name.startsWith("-")) use(`css.selectors.${node.name}`);
    if (inMedia && node.type === "FeatureRange") use("css.at-rules.media.range_syntax", RANGES);
    if (inMedia && node.type === "Feature") use(`css.at-rules.media.${node.name}`);
    if (inMedia && node.type === "Identifier" && node.name === "or") use("css.at-rules.media.or_syntax", "Use a comma.");
    if (node.type === "Declaration" && this.block && !node.property.startsWith("-webkit-") && !hasFallback(node, this.block)) {
      const path = featuresOfValue(node.property, node.value).find(lack);
      if (path) use(path, node.property === "text-decoration" ? LINE_ONLY : FALL_BACK);
    }
  });
  return uses;
}
