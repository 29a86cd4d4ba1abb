// One-line text boxes grow with their text. Safari has `field-sizing`, which does this, only from version 26.2.

const heights = new WeakMap();

function fit(boxes) {
  // A refresh takes their styles away. The page must not be measured shorter, or it would scroll.
  for (const box of boxes) box.style.height = heights.get(box) ?? "";
  document.body.style.minHeight = `${document.body.offsetHeight}px`;
  for (const box of boxes) box.style.height = "";
  for (const box of boxes) heights.set(box, box.offsetHeight ? `${box.scrollHeight + box.offsetHeight - box.clientHeight}px` : "");
  for (const box of boxes) box.style.height = heights.get(box);
  document.body.style.minHeight = "";
}

if (!CSS.supports("field-sizing", "content")) {
  const fitAll = () => fit(document.querySelectorAll('textarea[rows="1"]'));
  for (const type of ["input", "morphed", "toggle", "resize"]) addEventListener(type, fitAll, true);
  fitAll();
}
