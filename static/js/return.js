const form = document.getElementById("return");
form.addEventListener("submit", () => {
  form.elements.key.value = location.hash.slice(1).match(/\w*/)[0];
});
