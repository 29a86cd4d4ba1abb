// What a field holds, what the server is known to hold for it, and so whether it has unsaved typing.
// A form's "values" are the strings that it would post, as a list under each name.

export const TICKS = ["checkbox", "radio"];
export const FIELDS = "textarea, select, input:not([type=hidden], [type=file])";

export const fieldsOf = (form) => [...form.querySelectorAll(FIELDS)].filter((field) => field.name && !field.disabled);
export const isTyped = (field) => field.nodeName !== "SELECT" && !TICKS.includes(field.type);

export function stateOf(field) {
  if (TICKS.includes(field.type)) return field.checked;
  return field.multiple ? [...field.selectedOptions].map((option) => option.value).join("\n") : field.value;
}

export function setState(field, state) {
  if (stateOf(field) === state) return;
  if (TICKS.includes(field.type)) field.checked = state;
  else if (field.multiple) for (const each of field.options) each.selected = state.split("\n").includes(each.value);
  else field.value = state;
  if (field.selectedIndex < 0 && !field.multiple) field.value = servedStateOf(field);
}

export function servedStateOf(field) {
  if (TICKS.includes(field.type)) return field.defaultChecked;
  if (field.nodeName !== "SELECT") return field.defaultValue;
  const chosen = [...field.options].filter((option) => option.defaultSelected);
  return chosen.length || field.multiple ? chosen.map((option) => option.value).join("\n") : (field.options[0]?.value ?? "");
}

const known = new WeakMap();

export const knownStateOf = (field) => known.get(field) ?? servedStateOf(field);
export const know = (field, state) => known.set(field, state);
export const isUnsaved = (field) => stateOf(field) !== knownStateOf(field);

export function valuesOf(form, read = stateOf) {
  const values = {};
  for (const field of fieldsOf(form)) {
    const [list, state] = [(values[field.name] ??= []), read(field)];
    if (TICKS.includes(field.type)) list.push(...(state ? [field.value] : []));
    else list.push(...(field.multiple ? state.split("\n").filter(Boolean) : [state]));
  }
  return values;
}

// Boxes may share a value, as a trait's points do. As many are ticked as it is listed, first those that are already.
function isTicked(form, box, list) {
  const twins = fieldsOf(form).filter(({ name, value }) => name === box.name && value === box.value);
  const place = twins.sort((one, other) => other.checked - one.checked).indexOf(box);
  return place < list.filter((value) => value === box.value).length;
}

export function assign(form, values, write = setState) {
  const places = {};
  for (const field of fieldsOf(form).filter((each) => values[each.name])) {
    const list = values[field.name];
    places[field.name] = (places[field.name] ?? -1) + 1;
    if (TICKS.includes(field.type)) write(field, isTicked(form, field, list));
    else write(field, field.multiple ? list.join("\n") : (list[places[field.name]] ?? ""));
  }
}

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function revert(form) {
  form.reset();
  for (const field of form.querySelectorAll(FIELDS)) known.delete(field);
}

// A form that is sent as it changes, with no button to press.
export const savesItself = (form) => form.hasAttribute("hx-post") && /\bchange\b/.test(form.getAttribute("hx-trigger"));

// The field that is being typed in, and when it last was.
export const typing = { field: null, at: 0 };
