// The elements and attributes that a template uses. An HTML parser would trip over Django's tags.

const ADVICE = "Write it another way.";
const blank = (text) => text.replace(/[^\n]/g, " ");

export function usesInMarkup(template) {
  const text = template.replace(/\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}/gs, blank);
  return [...text.matchAll(/<([a-z]\w*)((?:"[^"]*"|'[^']*'|[^>"'])*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const paths = [`html.elements.${tag}`];
    for (const [, name, value] of rest.matchAll(/([\w-]+)(?:=("[^"]*"|'[^']*'))?/g)) {
      paths.push(`html.elements.${tag}.${name}`, `html.global_attributes.${name}`);
      if (name === "type") paths.push(`html.elements.${tag}.type_${value?.slice(1, -1)}`);
      if (tag === "option" && name === "hidden") paths.push("css.properties.display.none.option_is_hidden");
    }
    return paths.map((path) => ({ line: text.slice(0, index).split("\n").length, path, advice: ADVICE }));
  });
}
