// Sets an element's `--fit` to the largest scale at which all of it shows.

export function fit(element, smallest) {
  for (let scale = 100; scale >= smallest * 100; scale -= 4) {
    element.style.setProperty("--fit", scale / 100);
    if (element.scrollHeight <= element.clientHeight + 1 && element.scrollWidth <= element.clientWidth + 1) return;
  }
}
