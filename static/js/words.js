// Names as people type them. This is `bare` in chargen/rules/words.py, so that a search finds what the server would.

const QUOTES = /['"`´‘’‚‛“”„‟′″‴‵‶ʹʺʻʼʽʾʿˈˊˋˮ՚׳״«»‹›❛❜❝❞〝〞〟「」『』Ꞌꞌ＇＂｀]/gu;
const GAPS = /[-‐‑‒–—―−⁃˗֊־⸺⸻﹘﹣－➖\u115f\u1160\u2800\u3164\uffa0\u{1d159}]/gu;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]/gu;
const LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", æ: "ae", œ: "oe", þ: "th", ß: "ss", ς: "σ" };

export function bare(text) {
  const letters = text.replace(QUOTES, "").replace(GAPS, " ").normalize("NFKD").toLowerCase().replace(UNSEEN, "");
  return [...letters].map((letter) => LETTERS[letter] ?? letter).join("").replace(/\s+/g, " ").trim();
}

// The words to look for, each of which must be found in the `bare` form of a text.
export const searchWords = (typed) => bare(typed).split(/[\s,;.!?]+/).filter(Boolean);
