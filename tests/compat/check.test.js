import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

// Each line of a file, and the feature that it is faulted for, if any.
const FILES = {
  "a.css": [
    ["@media (width < 30rem) { a { color: red; } }", "range_syntax"],
    ["@media (max-width: 30rem) { a { color: red; } }"],
    ["@container (width < 30rem) { a { color: red; } }"],
    ['a::before { content: "x" / ""; }', "alt_text"],
    ['a::before { content: "x"; content: "x" / ""; }'],
    ["a { text-decoration: underline 2px; }", "includes_color-and-style"],
    ["a { text-decoration: underline; text-decoration-thickness: 2px; }"],
    ["a { color: color-mix(in srgb, red, blue); }", "color-mix"],
    ["a { --ink: light-dark(red, blue); }", "light-dark"],
    ["@supports (color: light-dark(red, blue)) { a { color: light-dark(red, blue); } }"],
    ["a { & b { color: red; } }", "nesting"],
    ["a { b { color: red; } }", "nesting"],
    ["a { user-select: none; }", "user-select"],
    ["a { -webkit-user-select: none; user-select: none; }"],
    ["a { height: 2lh; }", "lh"],
    ["a:user-invalid { color: red; }", "user-invalid"],
  ],
  "a.js": [
    ["Object.groupBy([], String);", "groupBy"],
    ["new Set().union(new Set());", "union"],
    ["new Map().values().map(String);", "Iterator.map"],
    ["[...new Map().values()].map(String).findLast(Boolean);"],
    ["export const shown = (anything) => anything.checkVisibility();", "checkVisibility"],
    ["requestIdleCallback(String);", "requestIdleCallback"],
    ["navigator.vibrate(1);", "vibrate"],
    ["navigator.vibrate?.(1);"],
    ["/(?<=a)b/.test('');", "lookbehind_assertion"],
    ["new FormData(document.forms[0], null);", "submitter"],
    ["matchMedia('(width > 1px)');", "range_syntax"],
  ],
  "a.html": [
    ["<div {% if a > 1 %}popover{% endif %}>", "popover"],
    ['<details name="one">', "details.name"],
    ['<input name="one" title="popover">'],
  ],
};

test("what iOS 16 lacks is named with its line, unless it has a fallback", () => {
  const folder = mkdtempSync(join(tmpdir(), "volant-compat-"));
  for (const [name, lines] of Object.entries(FILES)) writeFileSync(join(folder, name), lines.map(([text]) => text).join("\n"));
  const check = fileURLToPath(new URL("check.js", import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [check, folder], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  assert.equal(status, 1);
  for (const [name, lines] of Object.entries(FILES)) {
    lines.forEach(([text, feature], index) => {
      const path = stderr.split(`${name}:${index + 1}: `)[1]?.split(" ")[0];
      assert.ok(feature ? path?.endsWith(`.${feature}`) : !path, `${text} gave ${path}`);
    });
  }
});
